import { writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { clipOf } from '#shared/character/clips';
import { filesOf as namedFiles } from '#shared/character/model';
import { Actor } from '#shared/character/rules/actor';
import { updateWorld } from '#shared/character/rules/world';
import { InputManager } from '#shared/engine/input-manager';
import { scratch } from '../../electron/cli/console.fixture';
import { CHARACTER, characters, filesOf, SEED } from './characters.fixture';
import { buildDriver, startGame } from './driver.fixture';
import { expectSame, loadInEditor, shownByEditor } from './editor.fixture';

beforeAll(buildDriver, 300_000);

const VALUES = [
  '',
  ' ',
  '-1',
  '0',
  '-0',
  '1e30',
  '-3e38',
  '1e-45',
  '999999',
  '0,5',
  '2f',
  'nan',
  'TRUE',
  'A.XML',
  'one',
  'hit',
  '&#65;',
  '&amp;',
  '&',
  '한',
];

/** Each changes a file's bytes, at a place from 0 to 1. */
const mutations = fc
  .tuple(fc.nat(9), fc.nat(1e6), fc.nat(255), fc.constantFrom(...VALUES))
  .map(([kind, share, byte, value]) => (text) => {
    const at = Math.floor((share / 1e6) * text.length);
    const [before, after] = [text.slice(0, at), text.slice(at)];
    const raw = Buffer.from(value).toString('latin1');
    // In a name, tinyxml2 reads a carriage return as a line feed.
    if (kind === 0) return before + String.fromCharCode(byte).replace('\r', '\n') + after.slice(1);
    if (kind === 1) return before + after.slice(byte % 40);
    if (kind === 2) return before + after.replace(/\n.*/, '$&$&');
    if (kind === 3) return before + after.replace(/\n.*/, '');
    if (kind === 4) return before + after.replace(/\w+/, (word) => word.toUpperCase());
    return before + after.replace(/="[^"]*"/, () => `="${raw}"`);
  });

const MUTANTS = Number(process.env.KEYREEL_MUTANTS ?? 500);

test(
  'a mutated file plays as in the editor, or is refused if it does not play there',
  async () => {
    const [game, path] = [startGame(), scratch()];
    const cases = fc.tuple(characters, fc.nat(), fc.array(mutations, { minLength: 1, maxLength: 3 }));
    const keys = ['KeyD', 'KeyX', 'Space', 'KeyC', 'KeyV', 'KeyW'];
    const counts = { refused: 0, compared: 0 };
    for (const [form, choice, changes] of fc.sample(cases, {
      seed: SEED,
      numRuns: MUTANTS,
      unbiased: true,
    })) {
      const files = filesOf(form);
      const used = [CHARACTER, ...namedFiles(form.character).filter((file) => file in files)];
      const name = choice % 3 ? used[choice % used.length] : CHARACTER;
      files[name] = changes.reduce((text, change) => change(text), files[name]);
      for (const [file, text] of Object.entries(files)) writeFileSync(path(file), text, 'latin1');

      await game.call('clear');
      const { errors } = await game.load('hero', path(CHARACTER));
      const editor = await loadInEditor(path()).catch(() => undefined);
      const isRefused = errors.some(({ isMissing }) => !isMissing);
      const isSound =
        (name === CHARACTER ? editor?.cast.origin === 'file' : editor?.cast.clips.has(name)) &&
        namedFiles(editor.cast.character).some((file) => clipOf(editor.cast.clips, file));
      if (isSound && editor.cast.clips.get(name)?.keyframes.length !== 0)
        expect(isRefused, files[name]).toBe(false);
      // tinyxml2 forgives a little that the editor does not, such as a byte that is not UTF-8.
      const isCompared = isSound && !isRefused;
      counts.refused += isRefused;
      counts.compared += Boolean(isCompared);

      const parts = [0, 20].map((x) => {
        void game.call('add', 'hero', x, 0);
        return (
          isCompared && {
            actor: new Actor(editor.rig, { x: x * 256, y: 0 }),
            rig: editor.rig,
            input: new InputManager(),
          }
        );
      });
      const [wanted, answers] = [[], []];
      for (let update = 0; update < 36; update++) {
        const [button, isDown] = [keys[Math.floor(update / 3) % keys.length], update < 18];
        void game.call('key', 0, button, isDown);
        answers.push(game.call('update', 1 / 60));
        if (!isCompared) continue;
        parts[0].input.push({ type: isDown ? 'press' : 'release', button });
        parts[0].input.update();
        wanted.push(
          shownByEditor(
            parts.map(({ actor }) => actor),
            updateWorld(parts),
          ),
        );
      }
      await expectSame(wanted, answers, files[name]);
    }
    expect(Math.min(counts.refused, counts.compared)).toBeGreaterThan(MUTANTS / 5);
  },
  500 * MUTANTS,
);
