// What a keyframe is judged against, in the preview and the frame view: the ghost, and the onion skin.
import type { Frame } from '#shared/animation/model';
import type { Rect } from '#shared/basics/geometry';
import { drawSprite } from '../canvas/drawing';
import type { Canvas } from '../canvas/painter';
import { copyOf, type Picture } from '../canvas/pictures';
import type { Editor } from '../core/editor';
import { Slice } from '../core/extending';
import { activeSnapshot } from './active';
import { activePicture } from './art';

const ONION = [
  { offset: -2, tint: '#ff4d5eb3', alpha: 0.15 },
  { offset: 2, tint: '#2e9bffb3', alpha: 0.15 },
  { offset: -1, tint: '#ff4d5eb3', alpha: 0.4 },
  { offset: 1, tint: '#2e9bffb3', alpha: 0.4 },
];
const GHOST_ALPHA = 0.35;

/** The ghost has a copy of its picture, and so outlives the tab that it came from and the next bake. */
export const pinned = new Slice<{ readonly ghost?: { readonly frame: Frame; readonly picture: Picture } }>(
  {},
);

export function pinGhost(editor: Editor, frame: Frame | undefined): void {
  const shown = frame && activePicture(editor, frame);
  const picture = shown && copyOf(shown);
  pinned.set(editor, { ghost: frame && picture && { frame, picture } });
}

/** Behind the keyframe number `index`. `placeOf` gives where a keyframe is drawn. */
export function paintBackdrop(
  canvas: Canvas,
  editor: Editor,
  index: number,
  placeOf: (frame: Frame) => Rect,
): void {
  const { state } = editor;
  const paint = (frame: Frame, picture: Picture | undefined, alpha: number) => {
    canvas.context.globalAlpha = alpha;
    if (picture) drawSprite(canvas, picture.image, picture.from, placeOf(frame));
    canvas.context.globalAlpha = 1;
  };
  const { ghost } = pinned.of(state);
  if (ghost) paint(ghost.frame, ghost.picture, GHOST_ALPHA);

  const { keyframes = [], loop } = activeSnapshot(state)?.content ?? {};
  for (const { offset, tint, alpha } of state.preferences.onionSkin ? ONION : []) {
    const frame = keyframes[loop ? (index + offset + keyframes.length) % keyframes.length : index + offset];
    if (!frame || keyframes.length <= Math.abs(offset) * (loop ? 2 : 1) - 1) continue;
    const picture = activePicture(editor, frame);
    paint(frame, picture && copyOf(picture, tint), alpha);
  }
}
