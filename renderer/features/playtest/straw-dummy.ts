// The built-in dummy: a character like any other, made to the player's size. `straw-art.ts` draws its keyframes.
import type { Keyframe } from '#shared/animation/model';
import { bottomOf, clamp } from '#shared/basics/geometry';
import type { Troupe } from '#shared/character/rig/build-rig';
import { PLAIN_CHARACTER } from '#shared/character/model';
import type { Rig } from '#shared/character/rules/rig';
import { pixelsOf } from '#shared/character/rules/units';

/** Its poses, by a keyframe's `x`. `lean` is in degrees, away from the blow. */
export const STRAW_POSES = [
  { lean: 0, isHurt: false, time: 1 },
  { lean: 20, isHurt: true, time: 0.08 },
  { lean: 11, isHurt: true, time: 0.05 },
  { lean: -5, isHurt: true, time: 0.05 },
  { lean: -11, isHurt: true, time: 0.07 },
  { lean: -4, isHurt: true, time: 0.05 },
  { lean: 6, isHurt: true, time: 0.08 },
  { lean: -3, isHurt: true, time: 0.08 },
  { lean: 0, isHurt: true, time: 0.1 },
];

/** In heights of the dummy. A keyframe is square, with room to lean. */
export const STRAW_FRAME_SIDE = 1.25;
const BODY_WIDTH = 0.46;
const LEAST_HEIGHT = 16;

/** How far above its place a character's feet are drawn, in pixels. Art with no pivot often has a margin there. */
export function soleOf({ hurt, view }: Rig): number {
  // From the side, art that is far above the ground is flying.
  const most = view === 'top' ? Infinity : pixelsOf(hurt.height) / 3;
  return Math.round(clamp(-pixelsOf(bottomOf(hurt)), 0, most));
}

export function strawDummyFor(player: Rig): Troupe {
  const sole = soleOf(player);
  const height = Math.max(Math.round(-pixelsOf(player.hurt.y)) - sole, LEAST_HEIGHT);
  const half = Math.ceil((height * STRAW_FRAME_SIDE) / 2);
  const [side, reach] = [2 * half, Math.round((height * BODY_WIDTH) / 2)];
  const keyframes = STRAW_POSES.map(({ time }, id): Keyframe => ({
    id,
    x: id,
    y: 0,
    width: side,
    height: side,
    time,
    pivot: { x: half, y: side + sole },
  }));
  return {
    character: {
      ...PLAIN_CHARACTER,
      view: player.view,
      hurt: { x: half - reach, y: side - height, width: 2 * reach, height },
      roles: { idle: { any: 'idle' }, hurt: { any: 'hurt' } },
    },
    clips: new Map([
      ['idle', { name: 'idle', loop: true, keyframes: keyframes.slice(0, 1) }],
      ['hurt', { name: 'hurt', loop: false, keyframes: keyframes.slice(1) }],
    ]),
    effects: new Map(),
  };
}
