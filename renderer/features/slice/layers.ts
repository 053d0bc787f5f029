import { overlaps, type Rect, type Size } from '#shared/basics/geometry';
import type { Grid } from '#shared/sheet/grid/grid';
import type { Camera } from '../../canvas/camera';
import { drawSheet, fill, SMALLEST_NUMBERED, tag } from '../../canvas/drawing';
import { outline } from '../../canvas/outline';
import type { Canvas, Layer } from '../../canvas/painter';
import type { Slicer } from './slicer';
import { framesOf, gridOf, isCut, listsOf } from './state';

export interface SliceScene {
  readonly slicer: Slicer;
  readonly camera: Camera;
  readonly hovered: Rect | undefined;
  readonly marquee: Rect | undefined;
}

/** Lines closer than this, in CSS pixels, would hide the art. */
const LEAST_PITCH = 4;

export function imageLayer(scene: SliceScene): Layer {
  // The eyedropper needs to see the background.
  const image = () => scene.slicer.sheet?.[scene.slicer.state.isPickingColor ? 'original' : 'keyed'];
  return {
    inputs: () => [scene.camera.pose, image()],
    paint(canvas) {
      const shown = image();
      if (shown) drawSheet(canvas, scene.camera, shown, false);
    },
  };
}

/** The grid, the frames that will be used, and the numbers of those that play. */
export function cutLayer(scene: SliceScene): Layer {
  return {
    inputs: () => {
      const { cut, by, picked, grouping, shown, skipped } = scene.slicer.state;
      return [scene.camera.pose, scene.slicer.sheet?.original, cut, by, picked, grouping, shown, skipped];
    },
    paint(canvas) {
      const { camera, slicer } = scene;
      const { state } = slicer;
      const { palette, context } = canvas;
      const [grid, image] = [gridOf(state), scene.slicer.sheet?.original];
      if (!image) return;
      // A grid that is still being cut shows at once, without the frames of the one before it.
      context.globalAlpha = isCut(state) ? 0.2 : 0.8;
      if (grid) drawGrid(canvas, camera, image, grid);
      context.globalAlpha = 1;
      if (!isCut(state)) return;

      const { visible } = camera;
      const inView = (frames: readonly Rect[]) =>
        frames.filter((frame) => overlaps(frame, visible)).map((frame) => camera.toView(frame));
      const lists = listsOf(state);
      const used =
        state.grouping === 'picked'
          ? framesOf(state)
          : lists.filter((_, at) => !state.skipped.has(at)).flat();
      context.globalAlpha = 0.7;
      outline(canvas, inView(used), palette.outline);

      const playing = lists[state.shown] ?? [];
      context.globalAlpha = 1;
      outline(canvas, inView(playing), palette.accent, 2);
      playing.forEach((frame, index) => {
        const rect = camera.toView(frame);
        if (overlaps(frame, visible) && Math.min(rect.width, rect.height) >= SMALLEST_NUMBERED)
          tag(canvas, String(index + 1), rect, palette.accent, palette['on-accent']);
      });
    },
  };
}

function drawGrid(canvas: Canvas, camera: Camera, sheet: Size, grid: Grid): void {
  const area = camera.toView({ x: 0, y: 0, width: sheet.width, height: sheet.height });
  const edges = (side: 'width' | 'height'): number[] => {
    const pitch = grid[side] + grid.spacing;
    const found = new Set<number>();
    if (pitch * camera.scale < LEAST_PITCH) return [];
    for (let start = grid.margin; start + grid[side] <= sheet[side]; start += pitch)
      found.add(start).add(start + grid[side]);
    return [...found].map((edge) => edge * camera.scale);
  };
  for (const x of edges('width')) fill(canvas, { ...area, x: area.x + x, width: 1 }, canvas.palette.outline);
  for (const y of edges('height'))
    fill(canvas, { ...area, y: area.y + y, height: 1 }, canvas.palette.outline);
}

export function pointerLayer(scene: SliceScene): Layer {
  return {
    inputs: () => {
      const { state } = scene.slicer;
      return [scene.camera.pose, scene.hovered, scene.marquee, state.cursor, isCut(state)];
    },
    paint(canvas) {
      if (!isCut(scene.slicer.state)) return;
      const { camera, hovered, marquee } = scene;
      const { cursor } = scene.slicer.state;
      const { palette } = canvas;
      if (hovered) outline(canvas, [camera.toView(hovered)], palette.text);
      if (cursor) {
        const { x, y, width, height } = camera.toView(cursor);
        outline(canvas, [{ x: x - 2, y: y - 2, width: width + 4, height: height + 4 }], palette.playhead, 2);
      }
      if (!marquee) return;
      fill(canvas, camera.toView(marquee), palette['accent-soft']);
      outline(canvas, [camera.toView(marquee)], palette.accent);
    },
  };
}
