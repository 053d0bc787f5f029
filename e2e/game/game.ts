import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';

const BUILT = resolve(import.meta.dirname, '../../.cache');

/** Builds a C++ program against the system's tinyxml2, once for each change of its sources. */
export function compile(source, ...headers) {
  const changedAt = Math.max(...[source, ...headers].map((file) => statSync(file).mtimeMs));
  // Windows needs the extension, and the others do not mind it.
  const program = join(BUILT, `${basename(source, '.cpp')}-${Math.round(changedAt)}.exe`);
  if (!existsSync(program)) {
    mkdirSync(BUILT, { recursive: true });
    // Tests run side by side, and none must find a half-written program.
    const unfinished = `${program}-${process.pid}.exe`;
    execFileSync('g++', ['-std=c++17', '-Wall', '-Werror', source, '-ltinyxml2', '-o', unfinished]);
    renameSync(unfinished, program);
  }
  return program;
}

const game = (...args) =>
  execFileSync(compile(join(import.meta.dirname, 'game.cpp')), args, { encoding: 'utf8', maxBuffer: 2 ** 28 })
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** What the game sees in each file, with keyframes as `[x, y, width, height, time]`; null if it refuses one. */
export const loadAllInGame = (paths) =>
  game('load', ...paths).map(
    (clip) =>
      clip && {
        name: clip.name === null ? null : Buffer.from(clip.name, 'hex').toString(),
        loop: clip.loop,
        keyframes: clip.keyframes.map((values) =>
          values.map((value) => Math.fround(Number(value.replace('inf', 'Infinity')))),
        ),
      },
  );

export const loadInGame = (path) => loadAllInGame([path])[0];

/** The index that the game shows after each update. */
export const playInGame = (path, rate, updates) => game('play', path, String(rate), String(updates));

/** Rows of numbers as the game's 32-bit floats hold them. */
export const asFloats = (rows) => rows.map((row) => row.map(Math.fround));
