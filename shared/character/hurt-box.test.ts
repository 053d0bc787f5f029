import { expect, test } from 'vitest';
import { anchorOf } from '../animation/placement';
import { buildRig } from './rig/build-rig';
import { guessCharacter } from './guess/guess';
import { fights, fitHurtBox, placeHurtBox } from './hurt-box';
import { Actor } from './rules/actor';
import { POINTING } from './rules/facing';
import { clip, clipsOf, FIGHTER, HERO, hit } from './stage.fixture';

const troupeOf = (files, more = {}) => {
  const clips = clipsOf(files);
  return { character: { ...guessCharacter(clips), ...more }, clips, effects: new Map() };
};

test('the box is fitted from the keyframe’s top left, and stays inside it', () => {
  const frame = { x: 100, y: 50, width: 20, height: 20, time: 0.1 };
  const artIn = ({ x, y }) => ({ x: x + 2, y: y + 3, width: 10, height: 15 });
  expect(fitHurtBox(frame, artIn)).toEqual({ x: 2, y: 3, width: 10, height: 15 });
  const cutout = { x: 7, y: 9, width: 14, height: 20, left: 4, top: 5 };
  expect(fitHurtBox(frame, artIn, cutout)).toEqual({ x: 6, y: 8, width: 10, height: 12 });
  expect(fitHurtBox(frame, () => undefined)).toBeUndefined();
});

test('a character fights once it has a hit box, a hurt box or a role for being hit', () => {
  const boxed = (name) => ({ ...HERO, attack: clip([hit({ name })]) });
  const casts = [HERO, boxed('body'), boxed('hit'), boxed('hurt'), { ...HERO, death: FIGHTER.death }];
  expect(casts.map((files) => fights(troupeOf(files)))).toEqual([false, false, true, true, true]);
});

const RESTING = clip([{ pivot: { x: 12, y: 38 } }]);
const WIDE = clip([{ width: 64, height: 50, pivot: { x: 40, y: 47 } }]);

test.each([
  ['both face right', { idle: RESTING, walk: WIDE }, false, 'walk', 'right'],
  ['both face left', { idle: RESTING, walk: WIDE }, true, 'walk', 'left'],
  ['the walk faces left', { idle: RESTING, walk_left: WIDE }, false, 'walk_left', 'left'],
  ['the idle faces left', { idle_left: RESTING, walk_right: WIDE }, false, 'walk_right', 'right'],
])('the box lies where the rules have it when %s', (_, files, facesLeft, stem, way) => {
  const hurt = { x: 5, y: 8, width: 20, height: 30 };
  const troupe = troupeOf(files, { hurt, facesLeft });
  const rig = buildRig(troupe, { rate: 60 });
  const actor = new Actor(rig, { x: 0, y: 0 }, POINTING[way]);
  actor.pose.show(rig.roles.walk.find(({ mirrored }) => !mirrored).clip, false);

  const [frame] = WIDE.keyframes;
  const { box, stored } = placeHurtBox(troupe, `${stem}.xml`, frame);
  const [inWorld, anchor] = [actor.hurtBoxes[0], anchorOf(frame)];
  expect(box).toEqual({ ...hurt, x: inWorld.x / 256 + anchor.x, y: inWorld.y / 256 + anchor.y });
  expect(stored(box)).toEqual(hurt);
});
