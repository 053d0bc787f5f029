// How cost grows with size. Each measurement has a process of its own, so that its peak memory is its own.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runConsole } from '../../electron/cli/run';
import { Terminal } from '../../electron/cli/terminal';
import { loadAnimation } from '../../electron/files/animations';
import { asPng, drawnSheet, longAnimation, writeCharacter } from './inputs';
import { compare, median, samplesInTurn, sized, timed } from './measure';

const silent = { write: () => true };

async function keyreel(...args) {
  if ((await runConsole(args, new Terminal(silent, silent))) !== 0)
    throw new Error(`${args.join(' ')} failed`);
}

const written = (path, content) => (writeFileSync(path, content), path);
const longFile = (path, size) => written(`${path}.xml`, longAnimation(size));

const CASES = {
  'Load 100,000 keyframes': { usual: 10_000, make: longFile, work: loadAnimation },
  'Edit and save 100,000 keyframes': {
    usual: 10_000,
    make: longFile,
    work: (path) =>
      keyreel('edit', path, '--scale-time', '2', '--reverse', '--out', `${path}.out`, '--force'),
  },
  'Slice 10,000 sprites': {
    usual: 1_000,
    make: (path, size) => written(`${path}.png`, asPng(drawnSheet(Math.round(Math.sqrt(size)), 64))),
    work: (path) => keyreel('slice', path, '--json'),
  },
  'Check 2,000 files': { usual: 200, make: writeCharacter, work: (path) => keyreel('check', path) },
};

const megabytes = (field) =>
  Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync('/proc/self/status', 'utf8'))[1]) / 1024;

const [script, scratch, name, input] = process.argv.slice(1);
if (input) {
  const before = megabytes('VmRSS');
  const time = await timed(() => CASES[name].work(input));
  console.log(JSON.stringify({ time, memory: megabytes('VmHWM') - before }));
} else {
  for (const [index, [work, { usual, make }]] of Object.entries(CASES).entries()) {
    const measures = [1, 10].map((times) => {
      const path = make(join(scratch, `growth-${index}-${times}`), times * sized(usual, 4));
      return () => JSON.parse(execFileSync(process.execPath, [script, scratch, work, path]));
    });
    const samples = await samplesInTurn(3, ...measures);
    for (const [cost, unit] of [
      ['time', 'ms'],
      ['memory', 'MB'],
    ]) {
      const [small, large] = samples.map((each) => median(each.map((sample) => sample[cost])));
      compare(`${work}: ${cost}`, large, ['a tenth of it', small], 12, unit);
    }
  }
}
