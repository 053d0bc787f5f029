// The keyframe under a file that is dragged over the window.
import type { KeyframeId } from '#shared/animation/model';
import type { Point } from '#shared/basics/geometry';
import type { Editor } from '../core/editor';
import { ExtensionPoint, Slice } from '../core/extending';

/** A panel that shows keyframes says which of them is at a point of the page. */
export const keyframeFinders = new ExtensionPoint<(point: Point) => KeyframeId | undefined>();

export const dropTarget = new Slice<{ readonly id?: KeyframeId }>({});

/** Lights the keyframe at this point of the page, and returns it. With no point, none is lit. */
export function aimDropAt(editor: Editor, point?: Point): KeyframeId | undefined {
  const [id] = keyframeFinders.of(editor.state).flatMap((find) => (point && find(point)) ?? []);
  if (id !== dropTarget.of(editor.state).id) dropTarget.set(editor, { id });
  return id;
}
