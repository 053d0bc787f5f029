import type { Size } from '#shared/basics/geometry';
import type { Actor } from '#shared/character/rules/actor';
import type { Sprite } from '#shared/character/rules/sprite';
import { artKeysOf, lookInGame } from '../../animation/art';
import { fill } from '../../canvas/drawing';
import type { Canvas, Layer, Painter } from '../../canvas/painter';
import { pictureOf, type Picture } from '../../canvas/pictures';
import { sheetLoads, sheetsOf } from '../../canvas/sheet-cache';
import { drawBoxes, drawPose, drawQuad, drawShadow, shakeOf } from './draw-actor';
import { drawHealth, drawSpark } from './draw-hits';
import { paintFloor, paintGround, paintHills, paintSky, SCENERY } from './scenery';
import type { Session } from './session';
import { isOnOneQuad } from './session-state';
import { StageCamera } from './stage-camera';
import { strawPicture } from './straw-art';

const MARK_SECONDS = 2;

export class StagePainter implements Painter {
  readonly layers: readonly Layer[];
  readonly camera: StageCamera;

  constructor(private readonly session: Session) {
    const { editor, playtest } = session;
    const camera = (this.camera = new StageCamera(session));
    const colors = () => SCENERY[editor.state.theme];
    const pose = () => {
      const { origin, scale, depth } = camera.view;
      return [origin.x, origin.y, scale, depth, this.isTop];
    };
    this.layers = [
      {
        inputs: () => [this.isTop || camera.view.origin.y],
        paint: (canvas) => !this.isTop && paintSky(canvas, camera.view, colors()),
      },
      {
        inputs: pose,
        paint: (canvas) => {
          for (const paint of this.isTop ? [paintFloor] : [paintHills, paintGround])
            paint(canvas, camera.view, colors());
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
        paint: (canvas) => this.paintWorld(canvas, colors().shadow),
      },
    ];
  }

  layOut(size: Size, ratio: number): void {
    this.camera.layOut(size, ratio);
  }

  private get isTop(): boolean {
    return this.session.scene.rig.view === 'top';
  }

  private paintWorld(canvas: Canvas, shadow: string): void {
    const { camera } = this;
    const { playtest, state, scene, fight } = this.session;
    const { player, dummy, updates } = playtest.run;
    // From the side the player is in front. On a floor, whoever is lower is nearer.
    const actors = dummy ? [dummy, player] : [player];
    if (this.isTop) actors.sort((a, b) => a.body.at.y - b.body.at.y);

    for (const actor of actors) drawShadow(canvas, camera, actor, shadow);
    if (state.showsOverlay) this.paintEventMarks(canvas);
    for (const actor of actors) {
      drawPose(canvas, camera, actor.pose, this.pictureOf(actor, actor.pose), shakeOf(actor, camera));
      for (const effect of actor.effects.all) drawPose(canvas, camera, effect, this.pictureOf(actor, effect));
    }
    if (state.showsBoxes) {
      drawQuad(canvas, camera, player);
      for (const actor of actors) drawBoxes(canvas, camera, actor, !isOnOneQuad(state) && actor === player);
    }
    if (dummy) drawHealth(canvas, camera, dummy, fight.score.damage);
    for (const spark of fight.sparks) drawSpark(canvas, camera, spark, (updates - spark.at) / scene.rate);
  }

  /** A game without the header plays no effects, so there they always have their colour key. */
  private pictureOf(actor: Actor, sprite: Sprite): Picture | undefined {
    const { session } = this;
    const { keyframe, clip } = sprite;
    if (!keyframe || !clip) return undefined;
    const cast = session.castOf(actor === session.playtest.run.player ? 'player' : 'dummy');
    if (!cast) return strawPicture(keyframe.frame);
    const isEffect = sprite !== actor.pose;
    const member = (isEffect ? cast.effectMembers : cast.members).get(clip.file);
    if (!member) return undefined;
    const { asAuthored, knowsPivots } = session.state;
    const look =
      asAuthored || (isEffect && !knowsPivots) ? 'keyed' : lookInGame(member.animation, knowsPivots);
    return pictureOf(sheetsOf(session.editor), artKeysOf(member), keyframe.frame, look);
  }

  /** Each event leaves a fading mark where it fired, like a footprint. */
  private paintEventMarks(canvas: Canvas): void {
    const { origin, scale } = this.camera.view;
    const { playtest, state, scene } = this.session;
    let later = playtest.run.updates;
    for (const { at, update } of state.log.toReversed()) {
      const age = (playtest.run.updates - update) / scene.rate / MARK_SECONDS;
      // An event from further into a run than the one after it belongs to an earlier pass of the replay.
      if (age >= 1 || update > later) break;
      later = update;
      const [x, y] = [origin.x + at.x * scale, origin.y + (this.isTop ? at.y * scale : 0)];
      canvas.context.globalAlpha = 1 - age;
      fill(canvas, { x: x - 3, y: y + 1, width: 6, height: 6 }, canvas.palette.playhead, 3);
    }
    canvas.context.globalAlpha = 1;
  }
}
