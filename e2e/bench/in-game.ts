// The rows of keyreel.h.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildExampleGame, copyOfPipIn, exportAsPip } from '../../build/example-game';
import { ExampleGame } from '../support/example-game';
import { bound, compare, median, report, samplesInTurn, sized, timed } from './measure';

export function playingInCpp({ scratch }) {
  const out = join(scratch, 'players');
  const [cwd, program] = [exportAsPip(copyOfPipIn(out), out), join(out, 'players')];
  const flags = ['-std=c++14', sized('-O2', '-O0'), '-Wall', '-Wextra', '-Werror', '-I', out];
  execFileSync('g++', [...flags, 'e2e/bench/players.cpp', '-ltinyxml2', '-o', program]);
  const printed = execFileSync(program, sized(['15', '10000', '1000'], ['1', '100', '10']), { cwd });
  const samples = String(printed)
    .split('\n')
    .map((line) => line.split(': '));
  const medianOf = (name) => median(samples.flatMap(([each, time]) => (each === name ? Number(time) : [])));
  const race = (work, name, most?) =>
    compare(work, medianOf(name), ['bare animator', medianOf(`${name}, bare`)], most, 'µs');

  race('Update 10,000 players', 'loops', 2);
  race('The same, half of them at the end of a one-shot', 'mixed', 2);
  race('Update 10,000 players, and get what to draw', 'loops, drawn');
  report('Update 1,000 whole characters that fight', medianOf('brawl'), 'µs');
  compare('The same with 10,000', medianOf('large brawl'), ['a tenth of it', medianOf('brawl')], 12, 'µs');
}

export async function savingToGame({ scratch, display, openEditor }) {
  const out = join(scratch, 'example');
  const folder = copyOfPipIn(out);
  const game = await ExampleGame.start(buildExampleGame(folder, out), display);
  try {
    const editor = await openEditor([join(folder, 'attack.xml')]);
    let saves = 0;
    const [times] = await samplesInTurn(30, async () => {
      await editor.enter('Duration', String(0.2 + (++saves % 2) / 10));
      // The game looks five times a second, and a save may come at any moment between two looks.
      await sleep((saves * 77) % 200);
      const from = game.log.length;
      return timed(async () => {
        await editor.press('ControlOrMeta+s');
        while (!game.log.includes('Reloaded.', from))
          await once(game.process.stderr, 'data', { signal: AbortSignal.timeout(30_000) });
      });
    });
    await editor.kill();
    bound('From Ctrl+S to the running game: median', median(times), 500, 'ms');
    bound('The same: slowest of 30', Math.max(...times), 500, 'ms');
  } finally {
    game.process.kill();
  }
}
