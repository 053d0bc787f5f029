import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished } from 'vitest';
import { DIALECTS } from '#shared/animation/model';
import { build, CORPUS_XML, HAS_GAMES_TINYXML2 } from '../../e2e/game/game';

export const HEADER = join(import.meta.dirname, '../keyreel.h');

const SANITIZED = [
  ...['-std=c++14', '-g1', '-fno-exceptions', '-fno-rtti', '-D_GLIBCXX_ASSERTIONS'],
  ...['-fsanitize=address,undefined,float-cast-overflow', '-fno-sanitize-recover=all'],
];

/** With a real game's tinyxml2 5.0, where one is at hand. */
export function buildDriver() {
  const sources = [join(import.meta.dirname, 'driver.cpp'), HEADER];
  return HAS_GAMES_TINYXML2
    ? build('driver-5.0', sources, [...SANITIZED, `-DGAME_XML_SOURCE="${resolve(CORPUS_XML)}"`])
    : build('driver', sources, [...SANITIZED, '-ltinyxml2']);
}

/** driver.cpp under AddressSanitizer and UBSan. Each call gives a promise of its answer. */
export function startGame(cwd = undefined) {
  const child = spawn(buildDriver(), { cwd });
  const waiting = [];
  let report = '';
  child.stderr.on('data', (text) => (report += text));
  // A crash is told by its report, and not by the pipe that it breaks.
  child.stdin.on('error', () => undefined);
  createInterface(child.stdout).on('line', (line) => {
    if (/[}\]e]$/.test(line)) waiting.shift().resolve(JSON.parse(line));
  });
  const closed = once(child, 'close').then(([code]) => {
    for (const { reject } of waiting) reject(new Error(report));
    return code;
  });
  onTestFinished(async () => {
    child.stdin.end();
    expect({ code: await closed, report }).toEqual({ code: 0, report: '' });
  });

  const call = (...words) =>
    new Promise((resolve, reject) => {
      waiting.push({ resolve, reject });
      child.stdin.write(`${words.join('\t')}\n`);
    });
  const repeat = (count, ...words) => Promise.all(Array.from({ length: count }, () => call(...words)));
  return {
    call,
    repeat,
    /** An `id` that starts with `clip` is an animation, and any other a character. */
    load: (id, path, { rate = 60, engine = undefined, root = '', sheet = '' } = {}) =>
      call(
        ...['load', id, path, rate, DIALECTS.indexOf(engine?.dialect) + 1],
        ...[engine?.timeUnit === 'milliseconds', engine?.movesOn === 'passed', root, sheet],
      ),
    /** The first actor after each of some updates at 60 Hz. */
    trace: async (count) => (await repeat(count, 'update', 1 / 60)).map(({ actors }) => actors[0]),
  };
}
