import { overlaps, wholeOf, type Rect, type Size } from '#shared/basics/geometry';
import type { Use } from '#shared/project/sprite-uses';
import { edgesAlong, pitchAlong, type Grid } from '#shared/sheet/grid/grid';
import type { Camera } from '../../canvas/camera';
import { drawSheet, drawSprite, fill, SMALLEST_NUMBERED, tag, TAG_HEIGHT } from '../../canvas/drawing';
import { drawHandles } from '../../canvas/handles';
import { outline } from '../../canvas/outline';
import type { Canvas, Layer } from '../../canvas/painter';
import type { Editor } from '../../core/editor';
import type { Feedback } from './gestures';
import { cursorOf, doubtsIn, gridOf, isCut, layoutOf, picksOf, usedSprites, usesIn } from './seen';
import { keyedImage, wholeImage } from './sheet-image';
import { slicing } from './state';

export interface SliceScene {
  readonly editor: Editor;
  readonly camera: Camera;
  readonly hovered: Rect | undefined;
  readonly feedback: Feedback;
}

/** Lines closer than this, in CSS pixels, would hide the art. */
const LEAST_PITCH = 4;
const HATCH_STEP = 8;

const inView = (camera: Camera, rects: Iterable<Rect>): Rect[] => {
  const { visible } = camera;
  return [...rects].filter((rect) => overlaps(rect, visible)).map((rect) => camera.toView(rect));
};

export function imageLayer({ editor, camera }: SliceScene): Layer {
  // The eyedropper needs to see the background.
  const image = () => (slicing.of(editor.state).tool === 'eyedropper' ? wholeImage : keyedImage)(editor);
  return {
    inputs: () => [camera.pose, image(), editor.state.preferences.pixelGrid],
    paint(canvas) {
      const shown = image();
      if (shown) drawSheet(canvas, camera, shown, editor.state.preferences.pixelGrid);
    },
  };
}

/** The grid and the sprites: those in use dimmed and named, the doubtful ones marked, and what was set aside. */
export function spritesLayer({ editor, camera }: SliceScene): Layer {
  return {
    inputs() {
      const { state } = editor;
      return [camera.pose, wholeImage(editor), gridOf(state), layoutOf(state), usesIn(state), state.activeId];
    },
    paint(canvas) {
      const { state } = editor;
      const { palette, context } = canvas;
      const [grid, image, layout, used] = [
        gridOf(state),
        wholeImage(editor),
        layoutOf(state),
        usedSprites(state),
      ];
      if (!image) return;
      // A grid that is still being cut shows at once.
      context.globalAlpha = isCut(state) ? 0.2 : 0.8;
      if (grid) drawGrid(canvas, camera, image, grid);

      context.globalAlpha = 0.6;
      for (const rect of inView(camera, used)) fill(canvas, rect, palette['checker-a']);
      const free = layout.sprites.filter((sprite) => !used.has(sprite));
      outline(canvas, inView(camera, free), palette.outline);

      context.globalAlpha = 1;
      for (const area of layout.ignored)
        if (overlaps(area, camera.visible)) drawAside(canvas, camera, image, area);
      for (const rect of inView(camera, doubtsIn(state))) drawDoubt(canvas, rect);
      drawNames(canvas, camera, usesIn(state), state.activeId);
    },
  };
}

function drawGrid(canvas: Canvas, camera: Camera, sheet: Size, grid: Grid): void {
  const area = camera.toView(wholeOf(sheet));
  const edges = (side: keyof Size): number[] =>
    pitchAlong(grid, side) * camera.scale < LEAST_PITCH
      ? []
      : edgesAlong(sheet, grid, side).map((edge) => edge * camera.scale);
  for (const x of edges('width')) fill(canvas, { ...area, x: area.x + x, width: 1 }, canvas.palette.outline);
  for (const y of edges('height'))
    fill(canvas, { ...area, y: area.y + y, height: 1 }, canvas.palette.outline);
}

/** On a ground of its own, where dark words and light ones can both be read, and hatched. */
function drawAside(canvas: Canvas, camera: Camera, image: ImageBitmap, area: Rect): void {
  const { context, palette } = canvas;
  const { x, y, width, height } = camera.toView(area);
  context.save();
  context.beginPath();
  context.roundRect(x - 2, y - 2, width + 4, height + 4, 2);
  context.clip();
  context.fillStyle = palette.aside;
  context.fill();
  context.globalAlpha = 0.7;
  drawSprite(canvas, image, area, { x, y, width, height });

  context.globalAlpha = 0.25;
  context.strokeStyle = palette.stage;
  context.beginPath();
  const [left, right] = [Math.max(x, 0) - canvas.height, Math.min(x + width, canvas.width) + HATCH_STEP];
  for (let at = left - (left % HATCH_STEP); at < right; at += HATCH_STEP) {
    context.moveTo(at, canvas.height);
    context.lineTo(at + canvas.height, 0);
  }
  context.stroke();
  context.restore();
}

function drawDoubt(canvas: Canvas, rect: Rect): void {
  const { playhead, stage } = canvas.palette;
  outline(canvas, [rect], playhead);
  if (Math.min(rect.width, rect.height) >= TAG_HEIGHT)
    tag(canvas, '?', { x: rect.x, y: rect.y + rect.height - TAG_HEIGHT / 2 }, playhead, stage);
}

/** A line under each animation's sprites, with its name. That of the open tab stands out. */
function drawNames(canvas: Canvas, camera: Camera, uses: readonly Use[], activeId: string | undefined): void {
  const { palette } = canvas;
  const isActive = ({ id }: Use) => id !== undefined && id === activeId;
  for (const use of uses.toSorted((a, b) => Number(isActive(a)) - Number(isActive(b)))) {
    const rects = inView(camera, use.sprites);
    const [ground, ink] = isActive(use) ? [palette.text, palette.stage] : [palette.line, palette.text];
    for (const rect of rects) fill(canvas, { ...rect, y: rect.y + rect.height, height: 2 }, ground);
    const [first] = rects;
    if (first) tag(canvas, use.name, { x: first.x, y: first.y + first.height - TAG_HEIGHT + 2 }, ground, ink);
  }
}

/** The picks in their order, the cursor, and whatever a gesture shows. */
export function picksLayer(scene: SliceScene): Layer {
  const { editor, camera } = scene;
  return {
    inputs: () => [camera.pose, scene.hovered, scene.feedback, picksOf(editor.state), cursorOf(editor.state)],
    paint(canvas) {
      const { palette } = canvas;
      const { marquee, caught } = scene.feedback;
      const [picks, cursor] = [caught ?? picksOf(editor.state), cursorOf(editor.state)];
      if (scene.hovered) outline(canvas, [camera.toView(scene.hovered)], palette.text);
      outline(canvas, inView(camera, picks), palette.accent, 2);
      if (picks.length > 1) drawNumbers(canvas, camera, picks);
      else if (picks[0] && !marquee) drawHandles(canvas, camera.toView(picks[0]), palette.accent);
      if (cursor) {
        const { x, y, width, height } = camera.toView(cursor);
        outline(canvas, [{ x: x - 4, y: y - 4, width: width + 8, height: height + 8 }], palette.text);
      }
      if (!marquee) return;
      fill(canvas, camera.toView(marquee), palette['accent-soft']);
      outline(canvas, [camera.toView(marquee)], palette.accent);
    },
  };
}

/** On a small sprite the number would hide the art, so it stands above. */
function drawNumbers(canvas: Canvas, camera: Camera, sprites: readonly Rect[]): void {
  const { visible } = camera;
  sprites.forEach((sprite, index) => {
    const { x, y, width, height } = camera.toView(sprite);
    if (!overlaps(sprite, visible) || Math.max(width, height) < SMALLEST_NUMBERED) return;
    const top = height < 3 * TAG_HEIGHT ? y - TAG_HEIGHT + 2 : y;
    tag(canvas, String(index + 1), { x, y: top }, canvas.palette.accent, canvas.palette['on-accent']);
  });
}
