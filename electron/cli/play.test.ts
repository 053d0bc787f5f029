import { readdirSync, readFileSync } from 'node:fs';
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
  for (const args of [
    [],
    ['a', 'b'],
    ['a', '--fast'],
    ['a', '--json'],
    ...['-1', '1.5', 'many', '200001'].map((count) => ['a', '--updates', count]),
  ])
    expect((await keyreel('play', ...args)).code).toBe(2);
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
    'The idle animation “idle.xml” is not in this folder.',
    'Binding 2 plays “gone.xml”, which is not in this folder.',
    'Binding 3 is skipped: its value of “trigger” is missing or not valid.',
  ]);
});

const animation = (frames, root = 'Loop="false"') =>
  `<Animation Name="" ${root}>\n${frames.map((each) => `<Keyframe OffsetX="0" OffsetY="0" SizeX="8" SizeY="8" ${each}\n`).join('')}</Animation>`;

const HERO = {
  'idle.xml': WALK,
  'attack1.xml': animation(['Time="0.05" MoveX="12"><Event Name="sound" Value="swing"/></Keyframe>']),
  'attack2.xml': animation(['Time="0.05"/>']),
};

async function play(files, keys, updates = 9, target = '') {
  const path = scratch({ ...files, 'keys.txt': keys });
  const result = await keyreel(
    'play',
    path(target),
    '--input',
    path('keys.txt'),
    '--updates',
    `${updates}`,
    '--json',
  );
  const story = () =>
    result
      .json()
      .updates.map(({ animation }) => animation.replace('.xml', ''))
      .join(' ');
  return { ...result, story, path };
}

const KEYS = '1 down KeyX\n2 up KeyX\n3 down KeyX\n';
const COMBO = 'idle attack1 attack1 attack1 attack2 attack2 attack2 idle idle';

test('play prints an entry for each update, and writes nothing', async () => {
  const { code, err, json, story, path } = await play(HERO, KEYS);
  expect([code, err, story()]).toEqual([0, '', COMBO]);
  expect(json().updates.slice(1, 3)).toEqual([
    {
      animation: 'attack1.xml',
      frame: 0,
      x: 4,
      y: 0,
      mirrored: false,
      events: [{ name: 'sound', value: 'swing' }],
    },
    { animation: 'attack1.xml', frame: 0, x: 8, y: 0, mirrored: false, events: [] },
  ]);
  expect(readdirSync(path()).sort()).toEqual(['attack1.xml', 'attack2.xml', 'idle.xml', 'keys.txt']);
  expect((await keyreel('play', path(), '--updates', '1')).out).toBe('0  idle.xml  0  0,0\n');
});

test.each([
  ['Windows’ line ends and a byte order mark', `\ufeff${KEYS.replaceAll('\n', '\r\n')}`],
  ['tabs, blank lines and comments', '# the combo\n\n1\tdown\tKeyX # first\n  2  up  KeyX\n\n3 down KeyX'],
  ['a table with a heading', 'Update;Change;Code\n1;down;"KeyX"\n;;\n2,up,KeyX\n3;down;KeyX;'],
  ['other letter case and plain names', '1 DOWN keyx\n2 Up X\n3 down x'],
  [
    'lines out of order, and keys that do nothing',
    '3 down KeyX\n2 up KeyX\n1 down KeyX\n1 down KeyB\n99 up KeyX',
  ],
])('input with %s plays the same', async (_case, keys) =>
  expect((await play(HERO, keys)).story()).toBe(COMBO),
);

test.each([
  ['1 down KeyX\n2 press KeyX', 'keys.txt:2: “2 press KeyX” is not a valid input line'],
  ['-1 down KeyX', 'keys.txt:1:'],
  ['1.5 down KeyX', 'keys.txt:1:'],
  ['1 down KeyX KeyC', 'keys.txt:1:'],
  ['\n1 down Spacebar', 'keys.txt:2: “Spacebar” is not the name of a key'],
])('%j is refused with its line', async (keys, message) => {
  expect(await play(HERO, keys)).toMatchObject({ code: 1, out: '', err: expect.stringContaining(message) });
});

test('it plays at the folder’s rate, by its engine’s rule', async () => {
  const sister = { 'idle.xml': animation(['Time="100"/>', 'Time="100"/>'], 'Type="1"') };
  const frames = async (files) =>
    (await play(files, ''))
      .json()
      .updates.map(({ frame }) => frame)
      .join('');
  expect(await frames(sister)).toBe('000000011');
  expect(await frames({ ...sister, 'keyreel.json': '{"version":1,"updateRate":25}' })).toBe('000111000');
});

test('an effect in another folder plays, in any letter case', async () => {
  const idle = animation(['Time="1"><Event Name="effect" Value="..\\FX\\Spark.xml"/></Keyframe>']);
  const spark = animation(['Time="1"><Event Name="flash"/></Keyframe>']);
  const { json } = await play({ 'hero/idle.xml': idle, 'fx/spark.xml': spark }, '', 1, 'hero');
  expect(json().updates[0].events.map(({ name }) => name)).toEqual(['effect', 'flash']);
});

const STORED = `<Character>
  <Role Name="idle" Animation="idle.xml"/>
  <Move Name="swing" Keys="KeyX" Animation="attack2.xml"/>
  <Move Name="lost" Keys="KeyC" Animation="gone.xml"/>
</Character>`;

test('a stored character wins over the names, and its problems are warned of and listed', async () => {
  const { code, err, story, path } = await play({ ...HERO, 'renamed.character.xml': STORED }, KEYS, 3);
  const message = 'renamed.character.xml:4: warning: “lost” plays “gone.xml”';
  expect([code, story(), err]).toEqual([0, 'idle attack2 attack2', expect.stringContaining(message)]);
  for (const names of [[''], ['idle.xml', 'renamed.character.xml'], ['renamed.character.xml']])
    expect(await keyreel('check', ...names.map((name) => path(name)))).toMatchObject({
      code: 0,
      out: expect.stringContaining(message),
    });
});

test('the other modes pass over a character’s file', async () => {
  const path = scratch({ ...HERO, 'hero.character.xml': STORED });
  const all = readdirSync(path()).map((name) => path(name));
  expect((await keyreel('edit', ...all, '--fps', '5')).code).toBe(0);
  expect(readFileSync(path('hero.character.xml'), 'utf8')).toBe(STORED);
  expect((await keyreel('info', path(), '--json')).json().characters[0].animations).toEqual([
    'attack1.xml',
    'attack2.xml',
    'idle.xml',
  ]);
});

test.each([
  [{ 'hero.character.xml': '<Character Gravity="much"/>' }, 'hero.character.xml:1: Gravity="much"'],
  [{ 'keyreel.json': '{' }, 'keyreel.json'],
  [{ 'attack2.xml': animation(['Time="100ms"/>']) }, 'attack2.xml:2:'],
])('nothing is played on a guess: %j', async (files, message) => {
  expect(await play({ ...HERO, ...files }, KEYS)).toMatchObject({
    code: 1,
    out: '',
    err: expect.stringContaining(message),
  });
});

test('of several characters, a file says which plays', async () => {
  const files = Object.fromEntries(
    ['bat_idle', 'bat_walk', 'rat_idle', 'rat_walk'].map((stem) => [`${stem}.xml`, WALK]),
  );
  expect(await play(files, '')).toMatchObject({
    code: 1,
    err: expect.stringContaining('several characters: bat, rat'),
  });
  expect((await play(files, '', 1, 'rat_walk.xml')).story()).toBe('rat_idle');
  expect(await play({}, '')).toMatchObject({ code: 1, err: expect.stringContaining('no animation') });
});

const idleWith = (children) =>
  WALK.replace('Name="Walk"', 'Loop="true"').replace('Time="0.1"/>', `Time="0">${children}</Keyframe>`);

test('a trace with too many events is a fault that says how far it got', async () => {
  const files = { 'idle.xml': idleWith(`<Event Name="say" Value="${'a'.repeat(2 ** 16)}"/>`) };
  expect(await play(files, '', 200_000)).toMatchObject({
    code: 1,
    out: '',
    err: expect.stringContaining(
      'At update 1022, the events of the trace are larger than the limit of 64 MB',
    ),
  });
});

test.each([
  ['../fx/dust.xml', true],
  ['/own/dust.xml', false],
  ['//own/dust.xml', false],
])('the effect %s plays: %s, whatever else lies beside it', async (value, plays) => {
  const dust = idleWith('<Event Name="puff"/>');
  const path = scratch({
    'hero/idle.xml': idleWith(`<Event Name="effect" Value="${value}"/>`),
    'hero/own/dust.xml': dust,
    'fx/dust.xml': dust,
    'fx/keyreel.json': 'broken',
  });
  const { code, out, err } = await keyreel('play', path('hero'), '--updates', '1');
  expect([code, out.includes('puff'), err.includes('was not found')]).toEqual([0, plays, !plays]);
});
