import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { keyreel, scratch } from '../cli/console.fixture';
import { shownIn } from './pictures.fixture';

const corpus = process.env.KEYREEL_CORPUS;

async function imported(file) {
  const out = scratch()();
  expect(await keyreel('import', join(corpus, 'formats', file), '--out', out), file).toMatchObject({
    code: 0,
  });
  return out;
}

describe.skipIf(!corpus)('real files', () => {
  test('all import', async () => {
    const files = readdirSync(join(corpus, 'formats'), { recursive: true });
    for (const file of files.filter((name) => /\.(ase|aseprite|json|xml|tres)$/.test(name)))
      await imported(file);
  });

  test.each([
    ['aseprite-bin/player.ase', 'aseprite-json/flixel-player/player.json'],
    ['aseprite-bin/complex.aseprite', 'aseprite-json/complex-hash/complex.aseprite.json'],
  ])('%s shows the same as the sheet that Aseprite made of it', async (binary, json) => {
    expect(await shownIn(await imported(binary))).toEqual(await shownIn(await imported(json)));
  });

  test('an untouched CSV changes no animation', async () => {
    const [folder, table] = [join(corpus, 'animations'), scratch()('all.csv')];
    await keyreel('export', folder, '--format', 'csv', '--out', table);
    expect(await keyreel('import', table, '--out', folder)).toMatchObject({ code: 0, out: '' });
  });
});
