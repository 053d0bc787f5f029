import { expect, test } from 'vitest';
import { LIMITS } from '../../basics/limits';
import { guessCharacter } from './guess';
import { keysOfMove } from '../model';
import { playsOnce } from './names';
import { findCharacterProblems } from '../problems';
import { clip, clipsOf } from '../stage.fixture';

const clipsNamed = (stems) => clipsOf(Object.fromEntries(stems.map((stem) => [stem, clip([0.1])])));
const plain = (look) =>
  Object.keys(look).join() === 'any' ? look.any.replace('.xml', '') : Object.keys(look).sort().join(' ');

/** Each role's file or directions, and each key's moves. */
function guessed(stems, shown?) {
  const clips = clipsNamed(stems);
  const character = guessCharacter(clips, shown);
  const { view, roles, moves } = character;
  expect(findCharacterProblems(character, clips, [...clips.keys()])).toEqual([]);
  const summary = {
    view,
    ...Object.fromEntries(Object.entries(roles).map(([role, look]) => [role, plain(look)])),
  };
  for (const move of moves) {
    const [key] = keysOfMove(moves, move);
    const name = move.where === 'air' ? `${move.name} (air)` : move.name;
    summary[key] = summary[key] ? `${summary[key]}${move.follows ? ' > ' : ', '}${name}` : name;
  }
  return summary;
}

test.each([
  ['idle walk run jump fall land hurt death attack1 attack2 attack3'],
  [
    'HeroIdle hero_walk_01 HERO-RUNNING Jump2 Falling jump_land TakeHit Die swordSlash swordSlash2 swordSlash10',
  ],
  [
    'Slash_Idle Slash_Walk Slash_Run Slash_Jump Slash_OnAir Slash_Land Slash_Damaged Slash_Dead Slash_Atk_1 Slash_Atk_2 Slash_Atk_3',
  ],
  ['대기 걷기 달리기 점프 낙하 착지 피격 사망 공격1 공격2 공격3'],
  ['待机 行走 奔跑 跳跃 下落 落地 受伤 死亡 攻击1 攻击2 攻击3'],
  ['站立 走 跑 跳 坠落 着陆 受击 死 攻击一 攻击二 攻击三'],
])('%s', (names) => {
  const [idle, walk, run, jump, fall, land, hurt, death, ...attacks] = names.split(' ');
  const expected = {
    view: 'side',
    idle,
    walk,
    run,
    jump,
    fall,
    land,
    hurt,
    death,
    KeyX: attacks.join(' > '),
  };
  expect(guessed(names.split(' ').toSorted())).toEqual(expected);
});

test('the plainest name wins, part of a word is no match, and the others get digits', () => {
  const stems = [
    'idle',
    'idle_bored',
    'jump_attack',
    'grunt',
    'attack',
    'jump',
    'kick1',
    'kick2',
    'roll',
    'crouch',
  ];
  expect(guessed(stems)).toEqual({
    view: 'side',
    idle: 'idle',
    jump: 'jump',
    KeyX: 'attack, jump_attack (air)',
    KeyZ: 'kick1 > kick2',
    KeyC: 'roll',
    ArrowDown: 'crouch',
    Digit1: 'grunt',
    Digit2: 'idle_bored',
  });
});

test.each([
  'walk_up walk_down walk_left walk_right',
  'WalkUp WalkDown WalkLeft WalkRight',
  'walkup walkdown walkleft walkright',
  'up_walk down_walk left_walk right_walk',
  'hero-walk-N hero-walk-S hero-walk-W hero-walk-E',
  'Walk_U Walk_D Walk_L Walk_R',
  'walk_north walk_south walk_west walk_east',
  'walk_back walk_front walk_left walk_right',
  'up down left right',
  '걷기_위 걷기_아래 걷기_왼쪽 걷기_오른쪽',
  '위로걷기 아래로걷기 왼쪽걷기 오른쪽걷기',
  '向上走 向下走 向左走 向右走',
  '行走_上 行走_下 行走_左 行走_右',
])('%s is a top-down walk', (names) => {
  const [up, down, left, right] = names.split(' ').map((stem) => `${stem}.xml`);
  const { view, roles, moves } = guessCharacter(clipsNamed(names.split(' ')));
  expect({ view, roles, moves }).toEqual({
    view: 'top',
    roles: { walk: { up, down, left, right } },
    moves: [],
  });
});

test.each([
  'walk_ne walk_sw',
  'walk_up_right walk_down_left',
  'WalkNorthEast walk_southwest',
  '走_右上 走_左下',
])('%s are diagonals', (names) =>
  expect(guessed(names.split(' '))).toEqual({ view: 'top', walk: 'downLeft upRight' }),
);

test('a combo has directions too', () => {
  const stems = ['walk', 'attack1', 'attack2'].flatMap((move) =>
    ['up', 'side'].map((way) => `${move}_${way}`),
  );
  expect(guessed([...stems, 'get_up'])).toEqual({
    view: 'top',
    walk: 'any up',
    KeyX: 'attack1 > attack2',
    Digit1: 'get_up',
  });
});

test('up and down in the names of a side view are no directions', () => {
  expect(
    guessed([
      'idle',
      'stand_up',
      'walk',
      'walk_back',
      'jump_up',
      'jump_down',
      'attack',
      'attack_up',
      'attack_down',
    ]),
  ).toMatchObject({
    view: 'side',
    idle: 'idle',
    walk: 'walk',
    jump: 'jump_up',
    fall: 'jump_down',
    KeyX: 'attack',
  });
});

test.each([
  ['attackC attackA attackB', { KeyX: 'attackA > attackB > attackC' }],
  ['attack2_still attack_still', { KeyX: 'attack_still > attack2_still' }],
  ['1_atk 2_atk air_atk', { KeyX: '1_atk > 2_atk', KeyZ: 'air_atk' }],
  ['hit1 hit2 hurt', { KeyX: 'hit1 > hit2', hurt: 'hurt' }],
  ['D_Walk S_Walk U_Walk', { view: 'top', walk: 'any down up' }],
])('%s', (names, expected) => expect(guessed(['idle', ...names.split(' ')])).toMatchObject(expected));

test('the Name counts when the file name says nothing', () => {
  expect(guessCharacter(clipsOf({ a: clip([1]), b: clip([1], true, 'PlayerIdle') })).roles.idle).toEqual({
    any: 'b.xml',
  });
});

test('with no idle and no walk, the animation on show rests', () => {
  expect(guessed(['a', 'b'], 'b.xml')).toEqual({ view: 'side', idle: 'b', Digit1: 'a', Digit2: 'b' });
});

test('an animation that is another’s effect gets no key', () => {
  const idle = clip([{ events: [{ name: 'effect', value: 'Hit.xml' }] }]);
  expect(guessCharacter(clipsOf({ idle, hit: clip([1]) }))).toMatchObject({ roles: { idle: {} }, moves: [] });
});

test.each(['attack', 'Attack2', 'hurt', 'Death', 'SwordSlash', 'jump_land', '공격', '死亡'])(
  'a new %s plays once',
  (name) => expect(playsOnce(name)).toBe(true),
);

test.each(['idle', 'walk', 'fall', 'white', 'attack_loop', 'CutterIdle', 'hero-3'])(
  'a new %s loops',
  (name) => expect(playsOnce(name)).toBe(false),
);

test('no more moves are guessed than a character’s file can hold', () => {
  const attacks = Array.from({ length: LIMITS.moves + 50 }, (_, index) => `attack${index}`);
  expect(guessCharacter(clipsNamed(['idle', ...attacks])).moves).toHaveLength(LIMITS.moves);
});
