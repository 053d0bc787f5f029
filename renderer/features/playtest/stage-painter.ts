import { placeOf } from '#shared/animation/placement';
import { clamp, rectBetween, type Point, type Rect, type Size } from '#shared/basics/geometry';
import { isJump } from '#shared/character/bindings';
import type { Character } from '#shared/character/character';
import { isNamedLeft } from '#shared/character/guess';
import { quadOf, restingFrameOf } from '#shared/character/scene';
import { drawMarks } from '../../canvas/draw-marks';
import { drawSprite, fill } from '../../canvas/drawing';
import { outline } from '../../canvas/outline';
import type { Canvas, Layer, Painter } from '../../canvas/painter';
import { pictureOf } from '../../canvas/pictures';
import { sheetLoads, sheetsOf } from '../../canvas/sheet-cache';
import { paintGround, paintHills, paintSky, SCENERY, type View } from './scenery';
import type { Session } from './session';

/** Below the character's feet: the ruler, and the keys of the overlay. */
const GROUND_HEIGHT = { share: 0.24, least: 104, most: 160 };
/** The share of the stage's width that the character roams, either way, before the camera follows. */
const LEASH = 0.14;
const MARK_SECONDS = 2;
/** How far into the floor's depth the feet are. Art with no pivot usually has about this margin below them. */
const FOOTING = 0.45;

export class StagePainter implements Painter {
  readonly layers: readonly Layer[];
  private view: View = { origin: { x: 0, y: 0 }, scale: 1, depth: 0 };
  /** The place in the world that is in the middle of the stage. */
  private cameraX = 0;
  private followed: Character | undefined;

  constructor(private readonly session: Session) {
    const { editor, playtest } = session;
    const colors = () => SCENERY[editor.state.theme];
    const pose = () => [this.view.origin.x, this.view.origin.y, this.view.scale, this.view.depth];
    this.layers = [
      { inputs: () => [this.view.origin.y], paint: (canvas) => paintSky(canvas, this.view, colors()) },
      {
        inputs: pose,
        paint: (canvas) => {
          paintHills(canvas, this.view, colors());
          paintGround(canvas, this.view, colors());
        },
      },
      {
        inputs: () => [
          ...pose(),
          playtest.run,
          playtest.run.updates,
          session.state,
          sheetLoads.of(editor.state),
        ],
        paint: (canvas) => {
          this.paintShadow(canvas, colors().shadow);
          if (session.state.showsOverlay) this.paintEventMarks(canvas);
          this.paintCharacter(canvas);
        },
      },
    ];
  }

  /** As large as leaves room for the highest jump, in whole pixels of the screen. */
  layOut({ width, height }: Size, ratio: number): void {
    const { quad } = this;
    const jumps = this.session.scene.controls.bindings.map(({ movement }) =>
      movement && isJump(movement) ? movement.amount : 0,
    );
    const y = Math.round(
      height - clamp(height * GROUND_HEIGHT.share, GROUND_HEIGHT.least, GROUND_HEIGHT.most),
    );
    const tallest = quad.height + clamp(Math.max(...jumps), quad.height, 4 * quad.height);
    const exact = Math.min(Math.max(y, 1) / tallest, width / (3 * quad.width)) * ratio;
    const scale = (exact < 1 ? exact : Math.floor(exact)) / ratio;

    const { character } = this.session.playtest.run;
    const leash = (width * LEASH) / scale;
    const from = character === this.followed ? this.cameraX : 0;
    this.cameraX = clamp(from, character.x - leash, character.x + leash);
    this.followed = character;
    const origin = { x: width / 2 - this.cameraX * scale, y };
    this.view = { origin, scale, depth: Math.round(quad.height * scale * 0.14) };
  }

  private get quad(): Size {
    const { clips, controls } = this.session.scene;
    return quadOf(clips, controls.rest);
  }

  private paintShadow({ context }: Canvas, color: string): void {
    const { origin, scale, depth } = this.view;
    const { x, height } = this.session.playtest.run.character;
    const size = 1 / (1 + height / this.quad.height);
    context.fillStyle = color;
    context.beginPath();
    context.ellipse(
      origin.x + x * scale,
      origin.y - depth * FOOTING,
      this.quad.width * scale * 0.3 * size,
      depth * 0.3 * size,
      0,
      0,
      2 * Math.PI,
    );
    context.fill();
  }

  /** Each event leaves a fading mark where it fired, like a footprint. */
  private paintEventMarks(canvas: Canvas): void {
    const { origin, scale } = this.view;
    const { playtest, state, scene } = this.session;
    let later = playtest.run.updates;
    for (const { x, update } of state.log.toReversed()) {
      const age = (playtest.run.updates - update) / scene.rate / MARK_SECONDS;
      // An event from further into a run than the one after it belongs to an earlier pass of the replay.
      if (age >= 1 || update > later) break;
      later = update;
      canvas.context.globalAlpha = 1 - age;
      fill(
        canvas,
        { x: origin.x + x * scale - 3, y: origin.y + 1, width: 6, height: 6 },
        canvas.palette.playhead,
        3,
      );
    }
    canvas.context.globalAlpha = 1;
  }

  private paintCharacter(canvas: Canvas): void {
    const { editor, playtest, state, scene } = this.session;
    const { character } = playtest.run;
    const { pose } = character;
    const frame = pose && scene.clips.get(pose.file)?.keyframes[pose.index];
    if (!frame || frame.width <= 0 || frame.height <= 0) return;

    const { origin, scale, depth } = this.view;
    const shown = state.asAuthored ? frame : { ...frame, pivot: undefined };
    const resting = restingFrameOf(scene.clips, scene.controls.rest);
    const hasPivot = state.asAuthored && resting?.pivot;
    const feet = {
      x: origin.x + character.x * scale,
      y: origin.y - character.height * scale - (hasPivot ? depth * FOOTING : 0),
    };
    const flip = character.facing * (scene.controls.facesLeft || isNamedLeft(pose.file) ? -1 : 1);
    const place = placeOf(state.asAuthored ? shown : { ...shown, ...this.quad, ground: resting?.ground });
    const pointInView = (x: number, y: number): Point => ({
      x: feet.x + (place.x + (x * place.width) / frame.width) * scale * flip,
      y: feet.y + (place.y + (y * place.height) / frame.height) * scale,
    });
    const toView = ({ x, y, width, height }: Rect) =>
      rectBetween(pointInView(x, y), pointInView(x + width, y + height));
    const area = toView({ ...frame, x: 0, y: 0 });

    const art = state.cast.art.get(pose.file) ?? {};
    const picture = pictureOf(sheetsOf(editor), art, frame, state.asAuthored ? 'keyed' : 'original');
    if (picture) {
      canvas.context.save();
      canvas.context.scale(flip, 1);
      const to = flip < 0 ? { ...area, x: -area.x - area.width } : area;
      drawSprite(canvas, picture.image, picture.from, to);
      canvas.context.restore();
    }
    if (!picture || state.showsBoxes) outline(canvas, [area], canvas.palette.outline);
    if (state.showsBoxes) drawMarks(canvas, shown, toView);
  }
}
