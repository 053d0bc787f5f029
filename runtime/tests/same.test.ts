// The header against the editor's rules, on every update and with no tolerance.
import { writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { writeCharacterFile } from '#shared/character/file/write';
import { boundKeys } from '#shared/character/model';
import { Run } from '#shared/character/play/run';
import { Actor } from '#shared/character/rules/actor';
import { keyScripts } from '#shared/character/rules/random.fixture';
import { unitsOf } from '#shared/character/rules/units';
import { updateWorld } from '#shared/character/rules/world';
import { InputManager } from '#shared/engine/input-manager';
import { scratch } from '../../electron/cli/console.fixture';
import { copyExample } from '../../electron/cli/export-cpp.fixture';
import { CHARACTER, characters, filesOf, games, SEED } from './characters.fixture';
import { buildDriver, startGame } from './driver.fixture';
import { expectSame, loadInEditor, shownByEditor } from './editor.fixture';

const FIGHTS = Number(process.env.KEYREEL_FIGHTS ?? 80);

beforeAll(buildDriver, 300_000);

/** Some changes of keys come in one update, so that they must wait their turn. */
const scripts = fc
  .tuple(keyScripts, fc.constantFrom(1, 1, 3))
  .map(([script, squeeze]) =>
    script.map((_, update) => (update % squeeze ? [] : script.slice(update, update + squeeze).flat())),
  );

/** In the second half all are saved again and again, the first in turns as another character. The last is a dummy. */
const fights = fc.record({
  game: games,
  fighters: fc.tuple(
    fc.record({ forms: fc.tuple(characters, characters), script: scripts }),
    fc.record({ forms: fc.tuple(characters), script: scripts }),
    fc.record({ forms: fc.tuple(characters), script: fc.constant([]) }),
  ),
});

async function fight(game, { game: { spelling, settings }, fighters }, about) {
  const store = async (form) => {
    const files = { ...filesOf(form, spelling), 'keyreel.json': JSON.stringify(settings) };
    return { files, ...(await loadInEditor(scratch(files)())) };
  };
  const parts = [];
  await game.call('clear');
  for (const [place, { forms, script }] of fighters.entries()) {
    const stored = await Promise.all(forms.map(store));
    const [{ files, rig, rate, engine }, x, side] = [stored[0], [0, 25, -25][place], place === 1 ? -1 : 1];
    const path = scratch(files);
    // Without a stored engine, the header must find the rule from the files.
    await game.load(place, path(CHARACTER), { rate, engine: settings.engine && engine });
    await game.call('add', place, x, 0);
    await game.call('face', place, side, 0);
    const actor = new Actor(rig, { x: unitsOf(x), y: 0 }, { x: side, y: 0 });
    parts.push({ actor, rig, stored, path, script, input: new InputManager() });
  }
  const [wanted, answers] = [[], []];
  for (let update = 0; update < 240; update++) {
    for (const [place, part] of parts.entries()) {
      if (update >= 120 && update % 20 === 0) {
        const { files, rig } = part.stored[(update / 20 + 1) % part.stored.length];
        for (const [name, text] of Object.entries(files)) writeFileSync(part.path(name), text);
        part.rig = { ...rig };
        await game.call('reload', place);
      }
      for (const event of part.script[update] ?? []) {
        part.input.push(event);
        void game.call('key', place, event.button, event.type === 'press');
      }
      part.input.update();
    }
    const hits = updateWorld(parts);
    wanted.push(
      shownByEditor(
        parts.map(({ actor }) => actor),
        hits,
      ),
    );
    answers.push(game.call('update', 1 / settings.updateRate));
  }
  await expectSame(wanted, answers, about);
  return wanted;
}

test(
  'random characters fight in the game as in the editor, in every dialect and through saves',
  async () => {
    const game = startGame();
    const seen = { hits: 0, deaths: 0, effects: 0, airborne: 0, moves: 0 };
    for (const [number, each] of fc
      .sample(fights, { seed: SEED, numRuns: FIGHTS, unbiased: true })
      .entries()) {
      for (const { actors, hits } of await fight(game, each, `fight ${number}`)) {
        seen.hits += hits.length;
        seen.deaths += actors.some(({ isDead }) => isDead);
        seen.effects += actors.some(({ sprites }) => sprites.length > 1);
        seen.airborne += actors.some(({ isOnGround }) => !isOnGround);
        seen.moves += ['one', 'two', 'three', 'four'].includes(actors[0].doing);
      }
    }
    for (const [kind, count] of Object.entries(seen)) expect(count, kind).toBeGreaterThan(300);
  },
  3_000 * FIGHTS,
);

test.each(['pip', 'nib'])('%s plays against a dummy as on the stage', async (name) => {
  const path = scratch();
  copyExample(name, path());
  const { cast, rig, rate } = await loadInEditor(path());
  writeFileSync(path(CHARACTER), writeCharacterFile(cast));
  const game = startGame();
  expect(await game.load('hero', path(CHARACTER))).toMatchObject({ result: true, text: '' });
  await Promise.all([game.call('add', 'hero', 0, 0), game.call('add', 'hero', 30, 0)]);
  await Promise.all([game.call('face', 0, 1, 0), game.call('face', 1, -1, 0)]);

  const scene = { rig, rate, dummy: { rig, distance: 30 } };
  const run = new Run(scene);
  const [attack] = cast.character.moves[0].keys;
  const keys = fc.sample(fc.constantFrom(...boundKeys(cast.character), attack, attack), {
    seed: SEED,
    numRuns: 400,
  });
  const [wanted, answers] = [[], []];
  for (let update = 0; update < 1600; update++) {
    // It strikes first, and then does anything.
    const button = update < 400 ? attack : keys[update / 4];
    if (update % 4 === 0) {
      const isDown = !run.input.held(button);
      run.input.push({ type: isDown ? 'press' : 'release', button });
      void game.call('key', 0, button, isDown);
    }
    const former = run.dummy;
    run.input.update();
    const at = { ...run.player.body.at };
    const { hits } = run.step(scene);
    if (former && former !== run.dummy) {
      void game.call('restart', 1, at.x / 256 + 30, 0);
      void game.call('face', 1, -1, 0);
    }
    wanted.push(shownByEditor([run.player, run.dummy], hits));
    answers.push(game.call('update', 1 / rate));
  }
  await expectSame(wanted, answers, name);
  expect(wanted.flatMap(({ hits }) => hits).length).toBeGreaterThan(1);
});
