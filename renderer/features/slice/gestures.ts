// What a press in the slice view can turn into.
import { overlaps, rectBetween, type Point, type Rect } from '#shared/basics/geometry';
import { hexOf } from '#shared/sheet/background';
import { spriteAt } from '#shared/sheet/sprites/arrange';
import type { Camera } from '../../canvas/camera';
import type { Gesture } from '../../canvas/painter';
import { merge, recordSince, showPicks, togglePick, withPick } from './handwork';
import type { Slicer } from './slicer';
import { framesOf, handworkOf } from './state';

/** A fast drag is followed in steps of this many CSS pixels, so that it skips no frame. */
const TRAIL_STEP = 3;

/** A click picks a frame or puts it back. A drag picks all that it crosses, in that order. */
export function picking(slicer: Slicer, camera: Camera, start: Point): Gesture {
  const before = handworkOf(slicer.state);
  const frames = framesOf(before);
  // A new cut may arrive in the middle of a drag, and these frames are not its own.
  const isOvertaken = () => slicer.state.cut !== before.cut;
  let last = start;
  return {
    drag(pointer) {
      if (isOvertaken()) return;
      const [from, to] = [camera.toImage(last), camera.toImage(pointer)];
      const trail = rectBetween(from, to);
      const near = frames.filter((frame) =>
        overlaps(frame, { x: trail.x - 1, y: trail.y - 1, width: trail.width + 2, height: trail.height + 2 }),
      );
      const steps = Math.ceil(Math.hypot(pointer.x - last.x, pointer.y - last.y) / TRAIL_STEP) || 1;
      let { picked, cursor } = slicer.state;
      for (let step = 0; step <= steps; step++) {
        const along = (axis: 'x' | 'y') => from[axis] + ((to[axis] - from[axis]) * step) / steps;
        const frame = spriteAt(near, { x: along('x'), y: along('y') });
        if (frame) picked = withPick(picked, (cursor = frame));
      }
      last = pointer;
      slicer.set({ cursor });
      if (picked !== slicer.state.picked) showPicks(slicer, picked);
    },
    end(_pointer, wasDragged) {
      if (isOvertaken()) return;
      const clicked = wasDragged ? undefined : spriteAt(frames, camera.toImage(start));
      if (slicer.state.picked !== before.picked) recordSince(slicer, before);
      if (!clicked) return;
      slicer.set({ cursor: clicked });
      togglePick(slicer, clicked);
    },
    cancel() {
      if (!isOvertaken()) showPicks(slicer, before.picked);
    },
  };
}

/** Makes one sprite of all that the marquee touches. */
export function merging(
  slicer: Slicer,
  camera: Camera,
  start: Point,
  show: (marquee?: Rect) => void,
): Gesture {
  const marqueeTo = (pointer: Point) => rectBetween(camera.toImage(start), camera.toImage(pointer));
  return {
    drag: (pointer) => show(marqueeTo(pointer)),
    end(pointer) {
      show();
      merge(
        slicer,
        framesOf(slicer.state).filter((sprite) => overlaps(sprite, marqueeTo(pointer))),
      );
    },
    cancel: () => show(),
  };
}

/** A transparent pixel means that transparency is the background. */
export function pickBackground(slicer: Slicer, image: ImageBitmap, { x, y }: Point): void {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  if (!context || x < 0 || y < 0 || x >= image.width || y >= image.height) return;
  context.drawImage(image, Math.floor(x), Math.floor(y), 1, 1, 0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha] = context.getImageData(0, 0, 1, 1).data;
  const key = alpha === 255 ? hexOf((red << 16) | (green << 8) | blue) : null;
  slicer.setBackground({ ...slicer.state.background, key });
}
