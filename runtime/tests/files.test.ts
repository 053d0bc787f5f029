// Loading, following saves, and files that are wrong.
import { execFileSync } from 'node:child_process';
import { readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { writeAnimation } from '#shared/animation/write';
import { clip } from '#shared/character/stage.fixture';
import { scratch } from '../../electron/cli/console.fixture';
import { CHARACTER, fighterFiles } from './characters.fixture';
import { buildDriver, startGame } from './driver.fixture';

beforeAll(buildDriver, 300_000);

const attackOf = (...times) => writeAnimation(clip(times, false));

async function running(changed = {}) {
  const path = scratch({ ...fighterFiles(), 'attack.xml': attackOf(0.1, 0.1, 0.1), ...changed });
  const game = startGame(path());
  const loaded = await game.load('hero', CHARACTER);
  await game.call('add', 'hero', 0, 0);
  const strike = () => Promise.all([true, false].map((isDown) => game.call('set', 0, 'attack', isDown)));
  const attacking = async () => (await game.trace(90)).filter(({ doing }) => doing === 'attack').length;
  return {
    ...game,
    path,
    loaded,
    strike,
    attacking,
    attackLength: () => strike().then(attacking),
    save(name, text) {
      writeFileSync(path('.draft'), text);
      renameSync(path('.draft'), path(name));
      return game.call('await', 'hero');
    },
  };
}

describe('following saves', () => {
  test('a save shows in the middle of a move, and nothing happens without one', async () => {
    const game = await running();
    await game.strike();
    await game.trace(8);
    expect((await game.call('look', 'hero')).result).toBe(false);
    expect(await game.save('attack.xml', attackOf(0.1, 0.5, 0.1))).toMatchObject({ result: true, text: '' });
    expect(8 + (await game.attacking())).toBe(42);
  });

  test('a save of the same size and time is seen', async () => {
    const game = await running();
    const { atime, mtime } = statSync(game.path('attack.xml'));
    for (const [time, updates] of [
      [0.2, 24],
      [0.4, 36],
      [0.1, 18],
    ]) {
      writeFileSync(game.path('attack.xml'), attackOf(0.1, time, 0.1));
      utimesSync(game.path('attack.xml'), atime, mtime);
      await game.call('await', 'hero');
      expect(await game.attackLength()).toBe(updates);
    }
  });

  test('a damaged file keeps its last good data, while the others follow their saves', async () => {
    const game = await running();
    const { errors, text } = await game.save('attack.xml', attackOf(0.5, 0.5).replace('0.5', '100ms'));
    expect(errors).toEqual([{ file: 'attack.xml', line: 2, isMissing: false }]);
    expect(text).toBe('attack.xml:2: Time="100ms" must be a plain number, such as 0.25.');
    await game.save(CHARACTER, fighterFiles({}, { walkSpeed: 600 })[CHARACTER]);
    expect(await game.attackLength()).toBe(18);
    await game.call('set', 0, 'right', true);
    expect((await game.trace(1))[0].x).toBe(10);
    expect((await game.save('attack.xml', attackOf(0.2))).text).toBe('');
    expect(await game.attackLength()).toBe(12);
  });

  test.each([
    ['attack.xml', { file: CHARACTER, isMissing: true }],
    [CHARACTER, { file: CHARACTER, line: 0 }],
  ])('without %s it plays on, and takes the file up when it is back', async (name, error) => {
    const game = await running();
    const text = readFileSync(game.path(name), 'utf8');
    rmSync(game.path(name));
    expect((await game.call('await', 'hero')).errors).toMatchObject([error]);
    expect(await game.attackLength()).toBe(18);
    expect(await game.save(name.toUpperCase(), text)).toMatchObject({ result: true, text: '' });
  });

  test.each(['attack.xml', CHARACTER])(
    'no part of a half-written %s is taken for the whole',
    async (name) => {
      const game = await running();
      const text = name === CHARACTER ? fighterFiles({}, { moves: [] })[CHARACTER] : attackOf(0.5, 0.5);
      for (let length = 0; length < text.trimEnd().length; length++) {
        const part = text.slice(0, length);
        // After a crash, a file may have its whole size and end in zeros.
        writeFileSync(game.path(name), length % 7 ? part : part.padEnd(text.length, '\0'));
        const [error] = (await game.call('reload', 'hero')).errors;
        expect(error.file).toBe(name);
        expect(error.line).toBeGreaterThan(0);
        expect(error.line).toBeLessThanOrEqual(part.split('\n').length);
      }
      expect(await game.attackLength()).toBe(18);
    },
  );

  test('a character that was broken at the start plays once it is fixed', async () => {
    const game = await running({ [CHARACTER]: '<Character' });
    expect(game.loaded.result).toBe(false);
    await game.trace(3);
    await game.save(CHARACTER, fighterFiles()[CHARACTER]);
    expect(await game.attackLength()).toBe(18);
  });

  test('a sheet has a new revision when its image has changed, and only then', async () => {
    const idle = writeAnimation({ ...clip([1]), texturePath: 'hero.png' });
    const game = await running({ 'idle.xml': idle, 'hero.png': 'old' });
    const revision = async () => (await game.trace(1))[0].sprites[0].sheet.revision;
    const first = await revision();
    await game.save('attack.xml', attackOf(0.2));
    expect(await revision()).toBe(first);
    await game.save('hero.png', 'newer');
    expect(await revision()).not.toBe(first);
  });
});

describe('paths', () => {
  test('animations have one sheet while they have one image and one colour key', async () => {
    const on = (texturePath, colorKey) => writeAnimation({ ...clip([1]), texturePath, colorKey });
    const files = [on('a.png'), on('A.PNG'), on('a.png', '#000000'), on('b.png')];
    const game = startGame(scratch({ ...files, 'a.png': '', 'b.png': '' })());
    const ids = [];
    for (const name of files.keys()) {
      await Promise.all([game.load('clip', name), game.call('play', 'clip')]);
      ids.push((await game.call('advance', 0)).sprite.sheet.id);
    }
    expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 0, 2, 3]);
  });

  test.each([
    ['hero.png', 'Assets/Anim/hero.png'],
    ['Assets\\TEXTURE\\Other.PNG', 'Assets/Texture/other.png'],
    ['../Texture/other.png', 'Assets/Anim/../Texture/other.png'],
    ['C:\\Users\\me\\Hero.png', 'Assets/Anim/hero.png'],
    ['TODO', 'Assets/Texture/chosen.png'],
    ['그림/없음.png', '그림/없음.png'],
  ])('the sheet %s is %s', async (texturePath, wanted) => {
    const events = [
      { name: 'Sound', value: 'sounds\\Step.wav' },
      { name: 'sound', value: 'step' },
    ];
    const images = ['Anim/hero.png', 'Texture/other.png', 'Texture/chosen.png', 'Anim/sounds/step.wav'];
    const path = scratch({
      'Assets/Anim/a.xml': writeAnimation({ ...clip([{ events }]), texturePath }),
      ...Object.fromEntries(images.map((image) => [`Assets/${image}`, ''])),
    });
    for (const [cwd, root] of [
      [path(), ''],
      [undefined, path()],
    ]) {
      const game = startGame(cwd);
      const { errors } = await game.load('clip', 'Assets/Anim/a.xml', {
        root,
        sheet: 'Assets/Texture/chosen.png',
      });
      expect(errors).toMatchObject(wanted.startsWith('Assets') ? [] : [{ line: 1, isMissing: true }]);
      await game.call('play', 'clip');
      const answer = await game.call('advance', 0);
      const fromRoot = (found) => (root ? found.replace(`${root}/`, '') : found);
      expect(fromRoot(answer.sprite.sheet.path)).toBe(wanted);
      expect(answer.events.map((event) => fromRoot(event.path))).toEqual([
        '',
        'Assets/Anim/sounds/step.wav',
        '',
      ]);
    }
  });
});

describe('what is refused', () => {
  const keyframe = (more = '', inner = '') => `<Keyframe SizeX="1" SizeY="1" ${more}>${inner}</Keyframe>`;
  const animation = (inner) => `<Animation>\n${inner}</Animation>`;
  const character = (inner) => `<Character>\n<Role Name="idle" Animation="idle.xml"/>\n${inner}</Character>`;
  const moves = Array.from({ length: 201 }, (_, number) => `<Move Name="m${number}"/>`).join('');

  test.each(
    [
      ['attack.xml', animation(keyframe('Time="1/12"')), ':2: Time="1/12" must be a plain number'],
      ['attack.xml', animation(keyframe('\nTime="1,000"')), ':3: Time="1,000" must be a plain number'],
      ['attack.xml', animation(keyframe('MoveX="1e39"')), ':2: MoveX="1e39" must be a plain number'],
      [
        'attack.xml',
        animation(keyframe('', '<Cancel OnHit="maybe"/>')),
        ':2: OnHit="maybe" must be true or false',
      ],
      [
        'attack.xml',
        animation(keyframe('', '<Event Name="effect" Value="a"/>'.repeat(17))),
        ':2: A keyframe can start 16',
      ],
      ['attack.xml', animation(''), ':1: It has no keyframes'],
      ['attack.xml', `${animation(keyframe())}\n<Animation/>`, ':3: A file can have only one root'],
      ['attack.xml', '<Sheet/>', ':1: An animation starts with <Animation>'],
      [
        'attack.xml',
        Buffer.from(`\ufeff${animation(keyframe())}`, 'utf16le'),
        ':1: It is half written, or is not saved as UTF-8',
      ],
      [
        'attack.xml',
        animation('<a b="/>"><!-- </a> -->'.repeat(100_000)),
        ':2: Its elements lie more than 64 deep',
      ],
      ['attack.xml', animation('</a b="c"/><a>'.repeat(100_000)), ':2: It'],
      [
        'attack.xml',
        animation('<Keyframe/>'.repeat(200_001)),
        ':2: It has more than the limit of 200000 keyframes',
      ],
      ['attack.xml', ' '.repeat(2 ** 25 + 1), ': It is larger than the limit of 32 MB'],
      [
        CHARACTER,
        '<Character WalkSpeed="-1"><Control Name="left"/></Character>',
        ':1: WalkSpeed="-1" must be',
      ],
      [CHARACTER, '<Character Version="1"/>', ':1: It has no roles or moves'],
      [CHARACTER, '<Character Version="2"><New/></Character>', ':1: A newer Keyreel wrote it'],
      [CHARACTER, '<Character Gravity="0"><Hurt/></Character>', ':1: Gravity="0" must be a number from 1 to'],
      [CHARACTER, character('<Role Name="IDLE" Animation="walk.xml"/>'), ':3: There is already a <Role>'],
      [
        CHARACTER,
        character('<Move Name="a" Where="sea"/>'),
        ':3: Where="sea" must be one of: both, ground, air',
      ],
      [CHARACTER, character('<Move Name="a" Movement="jump"/>'), ':3: This <Move> has no Amount'],
      [CHARACTER, character('<Moves><Move Name="a"/></Moves>'), ':3: A <Move> must stand directly'],
      [
        CHARACTER,
        character('<Move Name="a" Animation="../attack.xml"/>'),
        ':3: "../attack.xml" is not in this folder',
      ],
      [CHARACTER, character(moves), ':3: It has more than the limit of 200 moves'],
    ].map(([name, text, message]) => ({ name, text, message })),
  )('$name$message', async ({ name, text, message }) => {
    expect((await running({ [name]: text })).loaded.text).toContain(name + message);
  });

  test('a pipe in the place of a file is not waited for', async () => {
    const game = await running();
    rmSync(game.path('attack.xml'));
    execFileSync('mkfifo', [game.path('attack.xml')]);
    expect((await game.call('await', 'hero')).text).toContain('"attack.xml" is not in this folder');
  });
});
