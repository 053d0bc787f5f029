// What a press on a sheet's sprites can turn into.
import { rectBetween, type Point, type Rect } from '#shared/basics/geometry';
import { hexOf } from '#shared/sheet/background';
import { spritesDraggedOver } from '#shared/sheet/map/picking';
import { spriteAt } from '#shared/sheet/sprites/arrange';
import type { Camera } from '../../canvas/camera';
import { resized, type Handle } from '../../canvas/handles';
import type { Gesture, Pointer } from '../../canvas/painter';
import type { Editor } from '../../core/editor';
import type { EditorState } from '../../core/state';
import { merge, resize, split } from './handwork';
import { changeMap } from './map-document';
import { askForName, pick, pickToo } from './picks';
import { layoutOf } from './seen';
import { slicing } from './state';

/** What a gesture shows while it lasts. Nothing changes until it ends. */
export interface Feedback {
  readonly marquee?: Rect;
  /** The sprites that it would pick or merge. */
  readonly caught?: readonly Rect[];
}

export interface SlicePress {
  readonly editor: Editor;
  readonly camera: Camera;
  /** In image pixels. */
  readonly start: Point;
  readonly show: (feedback: Feedback) => void;
}

export const spriteUnder = (state: EditorState, point: Point): Rect | undefined =>
  spriteAt(layoutOf(state).spritesOver({ ...point, width: 1, height: 1 }), point);

function dragging(
  { camera, show }: SlicePress,
  feedbackAt: (point: Point) => Feedback,
  finish: (dragged: Feedback | undefined) => void,
): Gesture {
  const at = (pointer: Pointer) => feedbackAt(camera.toImage(pointer));
  return {
    drag: (pointer) => show(at(pointer)),
    end(pointer, wasDragged) {
      show({});
      finish(wasDragged ? at(pointer) : undefined);
    },
    cancel: () => show({}),
  };
}

const catching =
  ({ editor, start }: SlicePress) =>
  (point: Point): Feedback => ({
    marquee: rectBetween(start, point),
    caught: spritesDraggedOver(layoutOf(editor.state), start, point),
  });

const wholePixel = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

/** Whatever is typed next is the name of what was picked. */
export const picking = (press: SlicePress, adds: boolean): Gesture =>
  dragging(press, catching(press), (dragged) => {
    const { editor, start } = press;
    const sprites = dragged?.caught ?? [spriteUnder(editor.state, start) ?? []].flat();
    (adds ? pickToo : pick)(editor, sprites);
    slicing.set(editor, { cursor: undefined });
    if (sprites.length > 0 && slicing.of(editor.state).side === 'moves') askForName(editor);
  });

/** A drag merges all that it touches, and a click splits. */
export const mergingOrSplitting = (press: SlicePress): Gesture =>
  dragging(press, catching(press), (dragged) => {
    const { editor, start } = press;
    if (dragged) merge(editor, dragged.caught ?? []);
    else void split(editor, spriteUnder(editor.state, start));
  });

/** For a new sprite, or a region to set aside. */
export const outlining = (press: SlicePress, use: (editor: Editor, area: Rect) => void): Gesture =>
  dragging(
    press,
    (point) => ({ marquee: rectBetween(wholePixel(press.start), wholePixel(point)) }),
    (dragged) => {
      const area = dragged?.marquee;
      if (area && area.width > 0 && area.height > 0) use(press.editor, area);
    },
  );

export const resizing = (press: SlicePress, sprite: Rect, handle: Handle): Gesture =>
  dragging(
    press,
    ({ x, y }) => ({
      marquee: resized(sprite, handle, wholePixel({ x: x - press.start.x, y: y - press.start.y })),
    }),
    (dragged) => dragged?.marquee && resize(press.editor, sprite, dragged.marquee),
  );

/** `#rrggbb`, or null for a pixel that can be seen through. Undefined beside the image. */
export function colorAt(image: ImageBitmap, { x, y }: Point): string | null | undefined {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  if (!context || x < 0 || y < 0 || x >= image.width || y >= image.height) return undefined;
  context.drawImage(image, Math.floor(x), Math.floor(y), 1, 1, 0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha] = context.getImageData(0, 0, 1, 1).data;
  return alpha === 255 ? hexOf((red << 16) | (green << 8) | blue) : null;
}

export function setBackground(editor: Editor, key: string | null | undefined): void {
  if (key === undefined) return;
  changeMap(editor, 'step.changeBackground', (map) => ({ ...map, key }));
  slicing.set(editor, { tool: 'pick' });
}
