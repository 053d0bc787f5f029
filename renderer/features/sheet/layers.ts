import type { Keyframe } from '#shared/animation/model';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { overlaps, type Rect } from '#shared/basics/geometry';
import type { AnimationSnapshot } from '#shared/editing/animation-document';
import { animationsIn } from '#shared/project/project';
import { activeDocument, activeSnapshot } from '../../animation/active';
import { playbackOf } from '../../animation/playback';
import { activeSheet } from '../../animation/sheets';
import { sheetOverlays } from '../../animation/slots';
import type { Camera } from '../../canvas/camera';
import { drawSheet, fill, SMALLEST_NUMBERED, tag } from '../../canvas/drawing';
import { drawHandles } from '../../canvas/handles';
import { outline } from '../../canvas/outline';
import type { Canvas, Layer } from '../../canvas/painter';
import type { Editor } from '../../core/editor';
import { activeFolder } from '../../workspace/library';
import type { Feedback } from './gestures';
import { toolOf } from './tool';

export interface SheetView {
  readonly editor: Editor;
  readonly camera: Camera;
  readonly feedback: Feedback;
  readonly hovered: Keyframe | undefined;
}

const MOST_NUMBERS = 3;
const MOST_WITH_HANDLES = 64;
const TAG_GROUND = 'rgb(20 20 24 / 78%)';

interface Place {
  readonly rect: Rect;
  /** Of the keyframes that share this rectangle. */
  readonly numbers: number[];
}

/** Where the visible keyframes that pass `include` lie in the canvas, each place once. */
function placesOf(
  camera: Camera,
  keyframes: readonly Keyframe[],
  include: (keyframe: Keyframe) => boolean,
): Place[] {
  const { visible } = camera;
  const places = new Map<string, Place>();
  keyframes.forEach((keyframe, index) => {
    if (!include(keyframe) || !overlaps(keyframe, visible)) return;
    const key = `${keyframe.x} ${keyframe.y} ${keyframe.width} ${keyframe.height}`;
    const place = places.get(key) ?? { rect: camera.toView(keyframe), numbers: [] };
    places.set(key, place);
    place.numbers.push(index + 1);
  });
  return [...places.values()];
}

function drawNumbers(canvas: Canvas, places: readonly Place[], ground: string): void {
  for (const { rect, numbers } of places) {
    if (Math.min(rect.width, rect.height) < SMALLEST_NUMBERED) continue;
    const text = numbers.slice(0, MOST_NUMBERS).join(', ') + (numbers.length > MOST_NUMBERS ? '…' : '');
    tag(canvas, text, rect, ground, '#fff');
  }
}

/** The image, with the frames of the character's other animations faintly on it. */
export function imageLayer(view: SheetView): Layer {
  const { editor } = view;
  const colorKey = () => activeSnapshot(editor.state)?.content.colorKey;
  const others = () => {
    const { state } = editor;
    const active = activeDocument(state);
    return animationsIn(state, activeFolder(state))
      .filter((other) => other.path !== active?.path && foundSheet(other)?.path === foundSheet(active)?.path)
      .map(({ animation }) => animation.keyframes);
  };
  return {
    inputs: () => {
      const { state } = editor;
      const linkedStep = activeDocument(state)?.history.past.findLast(({ link }) => link)?.link;
      return [
        view.camera.pose,
        activeSheet(editor),
        state.preferences.pixelGrid,
        state.activeId,
        activeFolder(state),
        linkedStep,
      ];
    },
    paint(canvas) {
      const sheet = activeSheet(editor);
      if (!sheet) return;
      drawSheet(
        canvas,
        view.camera,
        colorKey() ? sheet.keyed : sheet.original,
        editor.state.preferences.pixelGrid,
      );
      const places = placesOf(view.camera, others().flat(), () => true);
      canvas.context.globalAlpha = 0.22;
      outline(
        canvas,
        places.map(({ rect }) => rect),
        canvas.palette.outline,
      );
    },
  };
}

/** The keyframes that are not selected. An edit of the selection changes none, so it does not paint them again. */
export function framesLayer(view: SheetView): Layer {
  const present = () => activeDocument(view.editor.state)?.history.present;
  let [seen, changes] = [present(), 0];
  return {
    inputs() {
      if (!haveSameUnselected(seen, (seen = present()))) changes++;
      return [view.camera.pose, changes, activeSheet(view.editor)];
    },
    paint(canvas) {
      // They appear with the sheet. Until then, decoding it needs the processor.
      if (!activeSheet(view.editor)) return;
      const { content: animation, selection } = present() ?? {};
      const places = placesOf(view.camera, animation?.keyframes ?? [], ({ id }) => !selection?.ids.has(id));
      outline(
        canvas,
        places.map(({ rect }) => rect),
        canvas.palette.outline,
      );
      drawNumbers(canvas, places, TAG_GROUND);
    },
  };
}

function haveSameUnselected(a: AnimationSnapshot | undefined, b: AnimationSnapshot | undefined): boolean {
  if (a === b || !a || !b) return a === b;
  const [before, after] = [a.content.keyframes, b.content.keyframes];
  const isUnchanged = (keyframe: Keyframe, index: number) =>
    a.selection.ids.has(keyframe.id)
      ? b.selection.ids.has(after[index]?.id ?? -1)
      : keyframe === after[index] && !b.selection.ids.has(keyframe.id);
  return before.length === after.length && before.every(isUnchanged);
}

/** The playing keyframe, the selection, and whatever a gesture shows. */
export function selectionLayer(view: SheetView): Layer {
  const { editor } = view;
  // Playing paints this layer at every keyframe, and must not go through all the others each time.
  let known: { snapshot?: AnimationSnapshot; pose?: string; places: Place[] } = { places: [] };
  const selectedPlaces = (): Place[] => {
    const [snapshot, { pose }] = [activeSnapshot(editor.state), view.camera];
    if (snapshot !== known.snapshot || pose !== known.pose) {
      const isSelected = ({ id }: Keyframe) => snapshot?.selection.ids.has(id) ?? false;
      known = {
        snapshot,
        pose,
        places: placesOf(view.camera, snapshot?.content.keyframes ?? [], isSelected),
      };
    }
    return known.places;
  };
  return {
    inputs: () => [
      view.camera.pose,
      activeSnapshot(editor.state),
      playbackOf(editor).keyframe,
      toolOf(editor.state),
      view.feedback,
      view.hovered,
      ...sheetOverlays.of(editor.state).map((overlay) => overlay.input(editor.state)),
    ],
    paint(canvas) {
      const { palette, context } = canvas;
      const { camera, feedback, hovered } = view;
      const playing = playbackOf(editor).keyframe;
      if (playing) {
        context.globalAlpha = 0.14;
        fill(canvas, camera.toView(playing), palette.playhead);
        context.globalAlpha = 1;
        outline(canvas, [camera.toView(playing)], palette.playhead, 2);
      }
      if (hovered) outline(canvas, [camera.toView(hovered)], palette.accent);

      const places = selectedPlaces();
      outline(
        canvas,
        places.map(({ rect }) => rect),
        palette.accent,
        2,
      );
      drawNumbers(canvas, places, palette.accent);
      if (toolOf(editor.state) === 'select' && places.length <= MOST_WITH_HANDLES) {
        for (const { rect } of places) drawHandles(canvas, rect, palette.accent);
      }
      for (const overlay of sheetOverlays.of(editor.state)) overlay.paint(canvas, camera);
      drawFeedback(canvas, camera, feedback);
    },
  };
}

function drawFeedback(canvas: Canvas, camera: Camera, { marquee, guides }: Feedback): void {
  const { palette, width, height } = canvas;
  if (marquee) {
    fill(canvas, camera.toView(marquee), palette['accent-soft']);
    outline(canvas, [camera.toView(marquee)], palette.accent);
  }
  const { x, y } = camera.toView({ x: guides?.x ?? 0, y: guides?.y ?? 0, width: 0, height: 0 });
  if (guides?.x !== undefined) fill(canvas, { x, y: 0, width: 1, height }, palette.danger);
  if (guides?.y !== undefined) fill(canvas, { x: 0, y, width, height: 1 }, palette.danger);
}
