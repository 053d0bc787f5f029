import type { KeyframeId } from '#shared/animation/model';
import { selectByClick } from '#shared/editing/selection';
import type { Pointer } from '../canvas/painter';
import type { Editor } from '../core/editor';
import { activeSnapshot } from './active';
import { select } from './editing';
import { playbackOf, transport } from './playback';

/** A click on a keyframe, wherever it is shown. */
export function clickKeyframe(editor: Editor, id: KeyframeId, keys?: Pick<Pointer, 'shift' | 'mod'>): void {
  const snapshot = activeSnapshot(editor.state);
  if (!snapshot) return;
  const order = snapshot.content.keyframes.map((keyframe) => keyframe.id);
  select(
    editor,
    selectByClick(snapshot.selection, order, id, { range: keys?.shift ?? false, toggle: keys?.mod ?? false }),
  );
  if (!transport.of(editor.state).isPlaying) playbackOf(editor).show(order.indexOf(id));
}

export const isSelected = (editor: Editor, id: KeyframeId): boolean =>
  activeSnapshot(editor.state)?.selection.ids.has(id) ?? false;
