// From the characters on the stage to what the rules play.
import { boundsOf, rightOf, type Rect } from '#shared/basics/geometry';
import { buildRig } from '#shared/character/rig/build-rig';
import { frameDataOfMove } from '#shared/character/rig/frame-data';
import { Actor } from '#shared/character/rules/actor';
import { POINTING } from '#shared/character/rules/facing';
import type { Rig, RigMove } from '#shared/character/rules/rig';
import { pixelsOf } from '#shared/character/rules/units';
import type { Scene } from '#shared/character/play/run';
import { InputManager } from '#shared/engine/input-manager';
import { timingOf, type Cast } from '#shared/project/cast';
import { fitted } from '../../animation/hurt-box';
import type { Editor } from '../../core/editor';
import { idOfDummy } from './dummy';
import { playtesting } from './entering';
import { isOnOneQuad, type SessionState } from './session-state';
import { strawDummyFor } from './straw-dummy';

/** A move that has shown no hit box by then is not the one that the dummy is placed for. */
const LONGEST_STARTUP_SECONDS = 5;
/** How much of the narrower of the two boxes the first blow covers. */
const BITE = 0.3;

export function sceneOf(editor: Editor, session: SessionState): Scene {
  const { cast, dummy, asAuthored, mode } = session;
  const { rate } = timingOf(editor.state, cast);
  const { view } = cast.character;
  // Both share one world, so the dummy takes the player's view and rate.
  const rigOf = (each: Cast) =>
    buildRig(
      { ...each, character: { ...fitted(editor, each).character, view } },
      { ...timingOf(editor.state, each), rate, asAuthored, onOneQuad: isOnOneQuad(session) },
    );
  const rig = rigOf(cast);
  if (dummy === 'none') return { rig, rate };
  const target = dummy === 'straw' ? buildRig(strawDummyFor(rig), { rate, asAuthored: true }) : rigOf(dummy);
  const reaching = mode === 'replaying' ? firstReplayed(editor, cast, rig) : rig;
  return { rig, rate, dummy: { rig: target, distance: distanceBetween(reaching, target) } };
}

/** A replay keeps its dummy where it first stood, so that a shorter blow can be seen to miss. */
function firstReplayed(editor: Editor, cast: Cast, rig: Rig): Rig {
  const [id, { placedFor }] = [idOfDummy(cast), playtesting.of(editor.state)];
  if (placedFor?.id === id) return placedFor.rig;
  if (attacksOf(rig).length > 0) playtesting.set(editor, { placedFor: { id, rig } });
  return rig;
}

export const attacksOf = (rig: Rig): RigMove[] =>
  rig.moves.filter(({ name }) => frameDataOfMove(rig, name)?.hit);

/** Where a move first can hit. It is played to find out, so that its travel and its effects count. */
function firstBlowOf(rig: Rig, { keys: [button], trigger }: RigMove): Rect | undefined {
  if (button === undefined) return undefined;
  const [actor, input] = [new Actor(rig, undefined, POINTING.right), new InputManager()];
  input.push({ type: 'press', button });
  if (trigger === 'released') input.push({ type: 'release', button });
  for (let update = 0; update < LONGEST_STARTUP_SECONDS * rig.second; update++) {
    input.update();
    actor.act(input, rig);
    const boxes = actor.sprites.flatMap(
      (sprite) => sprite.keyframe?.hits.map((box) => sprite.rectInWorld(box)) ?? [],
    );
    if (boxes.length > 0) return boundsOf(boxes);
  }
  return undefined;
}

/** In pixels: just within reach of the first attack, or else a step away. */
function distanceBetween(player: Rig, { hurt }: Rig): number {
  const opener = attacksOf(player).find(({ follows, where }) => follows === undefined && where !== 'air');
  const blow = opener && firstBlowOf(player, opener);
  const front =
    blow && rightOf(blow) > 0
      ? rightOf(blow) - BITE * Math.min(blow.width, hurt.width)
      : rightOf(player.hurt) + player.hurt.width / 2;
  return Math.floor(pixelsOf(front + rightOf(hurt)));
}
