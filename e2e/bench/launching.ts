import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findRuntime } from '../../electron/launcher/runtime';
import { argumentsFor, environmentFor } from '../support/launch';
import { compare, median, samplesInTurn, sized, timed } from './measure';
import { untilPip } from './screen';
import { bareArguments } from './windows';

const childrenOf = (id) =>
  readdirSync(`/proc/${id}/task`).flatMap(
    (thread) => readFileSync(`/proc/${id}/task/${thread}/children`, 'utf8').match(/\d+/g) ?? [],
  );

/** Of a process and all below it. Proportional set size, so that pages which they share count once. */
function megabytesOf(id) {
  const own = Number(/^Pss:\s*(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'))[1]) / 1024;
  return childrenOf(id).reduce((sum, child) => sum + megabytesOf(child), own);
}

export async function launching({ scratch, display }) {
  cpSync('examples/pip', join(scratch, 'pip'), { recursive: true });
  const { executable } = findRuntime();
  // The launches of one program share their settings and caches, as a designer's do.
  const measure = (home, args) => async () => {
    let program;
    const time = await timed(() => {
      program = spawn(executable, args, { env: environmentFor(display, home), stdio: 'ignore' });
      return untilPip(scratch, true);
    });
    await sleep(sized(1_500, 0));
    const memory = megabytesOf(program.pid);
    program.kill();
    await once(program, 'exit');
    await untilPip(scratch, false);
    return { time, memory };
  };
  const [home, bareHome] = ['launching', 'launching-bare'].map((name) => join(scratch, name));
  const samples = await samplesInTurn(
    15,
    measure(home, argumentsFor(home, [join(scratch, 'pip/walk.xml')])),
    measure(bareHome, bareArguments(scratch, bareHome)),
  );
  const [ours, bare] = samples.map((each) => ({
    time: median(each.map(({ time }) => time)),
    memory: median(each.map(({ memory }) => memory)),
  }));
  compare('Launch until the sprite is on the screen', ours.time, ['bare window', bare.time], 1.25);
  compare('Memory with that file playing', ours.memory, ['bare window', bare.memory], 1.3, 'MB');
}
