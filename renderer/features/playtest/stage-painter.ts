import { clamp, rectBetween, type Point, type Rect, type Size } from '#shared/basics/geometry';
import { quadOf, restingFrame } from '#shared/character/clips';
import type { Actor } from '#shared/character/rules/actor';
import { positionOf } from '#shared/character/run';
import { artKeysOf } from '../../animation/art';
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
  private followed: Actor | undefined;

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
    const { jumpHeight } = this.session.state.cast.character;
    const y = Math.round(
      height - clamp(height * GROUND_HEIGHT.share, GROUND_HEIGHT.least, GROUND_HEIGHT.most),
    );
    const tallest = quad.height + clamp(jumpHeight, quad.height, 4 * quad.height);
    const exact = Math.min(Math.max(y, 1) / tallest, width / (3 * quad.width)) * ratio;
    const scale = (exact < 1 ? exact : Math.floor(exact)) / ratio;

    const { player: character } = this.session.playtest.run;
    const { x } = positionOf(character);
    const leash = (width * LEASH) / scale;
    const from = character === this.followed ? this.cameraX : 0;
    this.cameraX = clamp(from, x - leash, x + leash);
    this.followed = character;
    const origin = { x: width / 2 - this.cameraX * scale, y };
    this.view = { origin, scale, depth: Math.round(quad.height * scale * 0.14) };
  }

  private get quad(): Size {
    const { character, clips } = this.session.state.cast;
    return quadOf(character, clips);
  }

  private paintShadow({ context }: Canvas, color: string): void {
    const { origin, scale, depth } = this.view;
    const { x, y } = positionOf(this.session.playtest.run.player);
    const size = 1 / (1 - y / this.quad.height);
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
    for (const {
      at: { x },
      update,
    } of state.log.toReversed()) {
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
    const { editor, playtest, state } = this.session;
    const { pose } = playtest.run.player;
    if (!pose.keyframe || pose.keyframe.frame.width <= 0 || pose.keyframe.frame.height <= 0) return;

    const { frame, place } = pose.keyframe;
    const { origin, scale, depth } = this.view;
    const shown = state.asAuthored ? frame : { ...frame, pivot: undefined };
    const hasPivot = state.asAuthored && restingFrame(state.cast.character, state.cast.clips)?.pivot;
    const at = positionOf(playtest.run.player);
    const feet = {
      x: origin.x + at.x * scale,
      y: origin.y + at.y * scale - (hasPivot ? depth * FOOTING : 0),
    };
    const flip = pose.mirrored ? -1 : 1;
    const pointInView = (x: number, y: number): Point => ({
      x: feet.x + (place.x + (x * place.width) / frame.width) * scale * flip,
      y: feet.y + (place.y + (y * place.height) / frame.height) * scale,
    });
    const toView = ({ x, y, width, height }: Rect) =>
      rectBetween(pointInView(x, y), pointInView(x + width, y + height));
    const area = toView({ ...frame, x: 0, y: 0 });

    const member = state.cast.members.get(pose.clip?.file ?? '');
    const art = member ? artKeysOf(member) : {};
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
