import { expect, test } from 'vitest';
import { parseCall } from '../arguments';
import { keyreel, scratch } from './console.fixture';

const WALK =
  '<Animation Name="Walk"><Keyframe OffsetX="0" OffsetY="0" SizeX="8" SizeY="8" Time="0.1"/></Animation>';

test('play with one path opens a window; any other call is the console’s', () => {
  expect(parseCall(['play', 'hero', '--debug'])).toEqual({
    kind: 'window',
    paths: ['hero'],
    debug: true,
    plays: true,
  });
  for (const args of [[], ['--help'], ['a', 'b']]) expect(parseCall(['play', ...args]).kind).toBe('console');
});

test('play has help with an example, and refuses a wrong call', async () => {
  expect(await keyreel('play', '--help')).toMatchObject({
    code: 0,
    out: expect.stringContaining('keyreel play characters/knight'),
  });
  for (const args of [[], ['a', 'b'], ['a', '--fast']]) expect((await keyreel('play', ...args)).code).toBe(2);
});

test('check lists bindings that cannot play, judging by the whole folder', async () => {
  const binding = (animation, trigger = 'held') => ({ keys: ['KeyQ'], trigger, animation });
  const bindings = [binding('run.xml'), binding('gone.xml'), binding('walk.xml', 'hold')];
  const path = scratch({
    'walk.xml': WALK,
    'run.xml': WALK,
    'keyreel.json': JSON.stringify({ version: 1, playtest: { rest: 'idle.xml', bindings } }),
  });
  const { problems } = (await keyreel('check', path('walk.xml'), '--json')).json();
  expect(problems.filter(({ file }) => file === path('keyreel.json')).map(({ message }) => message)).toEqual([
    'The resting animation “idle.xml” is not in this folder.',
    'Binding 2 plays “gone.xml”, which is not in this folder.',
    'Binding 3 is skipped: its value of “trigger” is missing or not valid.',
  ]);
});
