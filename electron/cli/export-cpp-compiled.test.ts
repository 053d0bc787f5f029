// What the export writes, under the real compiler.
import { chmodSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { escapeUTF8 } from 'entities';
import { expect, test } from 'vitest';
import { HAS_GAMES_TINYXML2 } from '../../e2e/game/game';
import { animationXml, character } from '../../e2e/support/samples';
import { keyreel, scratch } from './console.fixture';
import { compile, copyExample, exportCpp, gameOf, outputOf } from './export-cpp.fixture';

const KEYS = [
  'ArrowRight',
  'KeyX',
  'Space',
  'ArrowUp',
  'KeyX',
  'ShiftLeft',
  'ArrowLeft',
  'KeyC',
  'ArrowDown',
];
const INPUT = Array.from({ length: 45 }, (_, index) => {
  const [key, update] = [KEYS[index % KEYS.length], index * 13];
  return `${update} down ${key}\n${update + 1 + ((index * 7) % 40)} up ${key}`;
}).join('\n');

/** `targets` are for `keyreel play`, and `stored` are the same characters for the trace program. */
async function expectSameTraces(path, targets, stored = targets) {
  writeFileSync(path('keys.txt'), INPUT);
  const play = async (target) =>
    (await keyreel('play', path(target), '--input', path('keys.txt'), '--updates', '600', '--json')).json();
  const before = await Promise.all(targets.map(play));
  expect((await exportCpp(path(), path('out'))).code).toBe(0);
  expect(await Promise.all(targets.map(play))).toEqual(before);
  await compile(path('out'), 'trace.cpp', '-ltinyxml2', '-o', 'trace.exe');
  for (const [index, target] of stored.entries()) {
    const printed = await outputOf(path(), path('out/trace.exe'), target, 'keys.txt', '600');
    expect(JSON.parse(printed).updates, target).toEqual(before[index].updates);
  }
}

test('the trace program plays Pip, Nib and a character at 30 Hz as the editor does', async () => {
  const path = scratch({ 'slow/keyreel.json': '{"version":1,"updateRate":30}' });
  for (const [name, to] of ['pip pip', 'nib nib', 'pip slow'].map((each) => each.split(' ')))
    copyExample(name, path(to));
  await expectSameTraces(path, ['pip', 'nib', 'slow']);
});

async function expectPastedLinesToWalk(path, shown, sheet, ...libraries) {
  writeFileSync(path('game.cpp'), gameOf(shown, 'ArrowRight'));
  await compile(path(), 'game.cpp', ...libraries, '-o', 'game.exe');
  const drawn = (await outputOf(path(), path('game.exe'))).trim().split('\n');
  const [first, last] = [drawn[0], drawn.at(-1)].map((line) => line.split(' '));
  expect(first[0]).toBe(sheet);
  expect(last[1] - first[1]).toBeGreaterThan(20);
}

test('the lines to paste are a game in which Pip walks, and a misspelt move does not compile', async () => {
  const path = scratch();
  copyExample('pip', path('pip'));
  const shown = await exportCpp(path('pip'), path());
  await expectPastedLinesToWalk(path, shown, 'pip/pip.png', '-ltinyxml2');
  writeFileSync(path('game.cpp'), gameOf(shown, '').replace('kAttack', 'kAtack'));
  await expect(compile(path(), '-fsyntax-only', 'game.cpp')).rejects.toThrow(/kAtack/);
});

const CHARACTERS = ['std', 'detail', 'class', 'linux', 'near', '2B', '기사', '骑士', 'a b', 'a_b', 'xml'];
const NAMES = [
  '공격',
  '攻击',
  'a "b"',
  'a\\',
  '??/',
  '2nd',
  'int',
  'a b',
  'a_b',
  'character',
  'engine',
  'Left',
];

test('any name gives a header in ASCII that compiles', async () => {
  const each = (write) => NAMES.map((name) => write(escapeUTF8(name))).join('');
  const marks = each((name) => `<Event Name="${name}"/><Point Name="${name}" X="1" Y="1"/>`);
  const files = {
    ...character(),
    'engine.xml': animationXml().replace('Time="0.1"/>', `Time="0.1">${marks}</Keyframe>`),
    '달리기 1.xml': animationXml(),
    'all.character.xml': `<Character><Role Name="idle" Animation="idle.xml"/>
      ${each((name) => `<Move Name="${name}" Keys="KeyX" Animation="engine.xml"/>`)}</Character>`,
  };
  const path = scratch(
    Object.fromEntries(
      CHARACTERS.flatMap((folder) =>
        Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]),
      ),
    ),
  );
  expect((await exportCpp(path(), path())).code).toBe(0);
  const headers = readdirSync(path()).filter((name) => name.startsWith('keyreel_'));
  expect(headers).toHaveLength(CHARACTERS.length);
  for (const name of [...headers, 'trace.cpp'])
    expect(readFileSync(path(name), 'utf8')).toMatch(/^[ -~\n]+$/);

  writeFileSync(
    path('game.cpp'),
    `#define linux 1
     #define near
     ${headers.map((name) => `#include "${name}"`).join('\n')}
     int main() {
       keyreel::Character character;
       keyreel::Animation animation;
       if (!character.Load(keyreel::gisa::kCharacter)) return 1;
       if (!animation.Load(keyreel::near_::animations::kDalrigi1)) return 2;
       keyreel::World world;
       keyreel::Actor& actor = world.Add(character, 0, 0);
       actor.Set(keyreel::gisa::kGonggyeok, true);
       world.Update(0.02);
       for (const keyreel::FiredEvent& event : actor.Events()) std::puts(event.name.text);
     }`,
  );
  await compile(path(), 'game.cpp', '-ltinyxml2', '-o', 'game.exe');
  expect((await outputOf(path(), path('game.exe'))).trim().split(/\r?\n/)).toEqual(NAMES);
});

function copyOfKirby() {
  const path = scratch();
  cpSync(join(process.env.KEYREEL_CORPUS, 'games/kirby'), path(), { recursive: true });
  for (const name of ['', ...readdirSync(path(), { recursive: true })]) chmodSync(path(name), 0o755);
  return path;
}

test.skipIf(!HAS_GAMES_TINYXML2)('every character of a real game has the editor’s trace', async () => {
  const path = copyOfKirby();
  const { characters } = (await keyreel('info', path(), '--json')).json();
  await expectSameTraces(
    path,
    characters.map(({ animations: [first] }) => first),
    characters.map(({ name, animations: [first] }) => join(dirname(first), `${name}.character.xml`)),
  );
});

test.skipIf(!HAS_GAMES_TINYXML2)(
  'a real game needs one include, though its tinyxml2 has another name',
  async () => {
    const path = copyOfKirby();
    const shown = await exportCpp(path('Assets/Animation/Kirby/Idle.xml'), path('Scene'));
    await outputOf(path(), 'g++', '-w', '-c', 'Utility/Xml.cpp');
    await expectPastedLinesToWalk(path, shown, 'Assets/Texture/Kirby/Kirby_Common.png', '-IScene', 'Xml.o');
  },
);
