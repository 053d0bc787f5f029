// A character for a folder that has none stored, from the names of its animations.
import { durationOf } from '../../animation/model';
import { MotionPath } from '../../animation/root-motion';
import { clamp } from '../../basics/geometry';
import { foldName } from '../../basics/paths';
import { candidatesIn, firstClipOf } from './candidates';
import { clipOf, effectPathsIn, quadOf, type Clips, type NamedClip } from '../clips';
import { viewOf } from './directions';
import { guessMoves, KEYS, usualMovement } from './guess-moves';
import { filesIn, PLAIN_CHARACTER, rolesIn, type Character, type View } from '../model';
import { unitsOf } from '../rules/units';

/** A jump of one or two keyframes says nothing about its length, and a very long one would float. */
const AIR_SECONDS = { least: 0.5, most: 1.5 };
const RISE_SECONDS = { least: 0.3, most: 0.45 };

/** The gravity at which a jump of this height is in the air for as long as its animation. */
export function gravityFor(
  height: number,
  jump: NamedClip | undefined,
  shape: 'whole' | 'crouches' | 'rises',
): number {
  const { keyframes = [] } = jump ?? {};
  const seconds = {
    whole: clamp(durationOf(keyframes), AIR_SECONDS.least, AIR_SECONDS.most),
    crouches: Math.max(durationOf(keyframes.slice(1, -1)), 0.05),
    rises: 2 * clamp(durationOf(keyframes), RISE_SECONDS.least, RISE_SECONDS.most),
  }[shape];
  return Math.max(Math.round((8 * height) / seconds ** 2), 1);
}

/** A long jump that plays once usually begins with a crouch and ends with a landing. */
const hasCrouch = ({ loop, keyframes }: NamedClip): boolean =>
  !loop && keyframes.length >= 5 && durationOf(keyframes.slice(1, -1)) >= 0.3;

/** A gait with root motion has a speed of its own, which steers a jump too. */
function speedOf(gait: NamedClip | undefined, view: View, usual: number): number {
  const { keyframes = [] } = gait ?? {};
  const { total } = MotionPath.of(keyframes);
  const [x, y] = [total.x, view === 'top' ? total.y : 0];
  const distance = Math.sqrt(x * x + y * y);
  return Math.round(
    unitsOf(distance) > 0 && durationOf(keyframes) > 0 ? distance / durationOf(keyframes) : usual,
  );
}

/** `shown` rests when no name says which animation should. */
export function guessCharacter(clips: Clips, shown?: string): Character {
  const effects = new Set(effectPathsIn(clips.values()).map(foldName));
  const playable = [...clips.keys()].filter((file) => clipOf(clips, file));
  const own = playable.filter((file) => !effects.has(foldName(file)));
  const files = own.length > 0 ? own : playable;
  const view = viewOf(files);
  const candidates = candidatesIn(clips, files, view);

  const cast = new Map(
    rolesIn(view).map((role) => [role, candidates.find(({ meaning }) => meaning === role)]),
  );
  const others = candidates.filter((each) => ![...cast.values()].includes(each));
  if (!cast.get('idle') && !cast.get('walk') && !cast.get('run'))
    cast.set('idle', candidates.find(({ look }) => filesIn(look).includes(shown ?? '')) ?? candidates[0]);
  const roles: Character['roles'] = Object.fromEntries(
    [...cast].flatMap(([role, each]) => (each ? [[role, each.look]] : [])),
  );

  const { height } = quadOf({ view, roles }, clips);
  const jump = firstClipOf(clips, roles.jump);
  const crouchesToJump = jump !== undefined && !roles.fall && !roles.land && hasCrouch(jump);
  const jumpHeight = usualMovement('jump', height).amount;
  const walkSpeed = usualMovement('right', height).amount;
  const held = (keys: string[], isUsed = true) => ({ keys: isUsed ? keys : [], trigger: 'held' as const });
  return {
    ...PLAIN_CHARACTER,
    view,
    walkSpeed: speedOf(firstClipOf(clips, roles.walk ?? roles.run), view, walkSpeed),
    runSpeed: speedOf(firstClipOf(clips, roles.run), view, 2 * walkSpeed),
    jumpHeight,
    gravity: gravityFor(jumpHeight, jump, crouchesToJump ? 'crouches' : roles.fall ? 'rises' : 'whole'),
    crouchesToJump,
    controls: {
      left: held(KEYS.left),
      right: held(KEYS.right),
      up: held(KEYS.up, view === 'top'),
      down: held(KEYS.down, view === 'top'),
      run: held(KEYS.run, Boolean(roles.walk && roles.run)),
      jump: { keys: (roles.jump ?? roles.fall) ? KEYS.jump : [], trigger: 'pressed' },
    },
    roles,
    moves: candidates.length > 1 || others[0]?.meaning ? guessMoves(others, clips, { view, roles }) : [],
  };
}
