import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';

const BUILT = resolve(import.meta.dirname, '../../.cache');

export const CORPUS_XML = join(process.env.KEYREEL_CORPUS ?? '', 'games/kirby/Utility/Xml.cpp');
/** The games carry tinyxml2 5.0. Where no real game is at hand, the system's later one stands in. */
export const HAS_GAMES_TINYXML2 = Boolean(process.env.KEYREEL_CORPUS) && existsSync(CORPUS_XML);

/** Builds the first of the sources, once for each change of any. A flag wins over the usual ones. */
export function build(name, sources, flags) {
  const changedAt = Math.max(...sources.map((file) => statSync(file).mtimeMs));
  // Windows needs the extension, and the others do not mind it.
  const program = join(BUILT, `${name}-${Math.round(changedAt)}.exe`);
  if (!existsSync(program)) {
    mkdirSync(BUILT, { recursive: true });
    // Tests run side by side, and none must find a half-written program.
    const unfinished = `${program}-${process.pid}.exe`;
    execFileSync('g++', ['-std=c++17', sources[0], ...flags, '-o', unfinished]);
    renameSync(unfinished, program);
  }
  return program;
}

/** Against the system's tinyxml2. */
export const compile = (source, ...headers) =>
  build(basename(source, '.cpp'), [source, ...headers], ['-Wall', '-Werror', '-ltinyxml2']);

const SOURCE = join(import.meta.dirname, 'game.cpp');

/** It runs in `root`. */
function game({ dialect = 'standard', root } = {}, ...args) {
  const program = HAS_GAMES_TINYXML2
    ? build('game-5.0', [SOURCE], ['-w', `-DGAME_XML_SOURCE="${resolve(CORPUS_XML)}"`])
    : compile(SOURCE);
  return execFileSync(program, [dialect, ...args], { cwd: root, encoding: 'utf8', maxBuffer: 2 ** 28 })
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** What the game sees in each file, with keyframes as `[x, y, width, height, time]`; null if it refuses one. */
export const loadAllInGame = (paths, engine?) =>
  game(engine, 'load', ...paths).map(
    (clip) =>
      clip && {
        ...clip,
        name: clip.name === null ? null : Buffer.from(clip.name, 'hex').toString(),
        keyframes: clip.keyframes.map((values) =>
          values.map((value) => Math.fround(Number(value.replace('inf', 'Infinity')))),
        ),
      },
  );

export const loadInGame = (path, engine?) => loadAllInGame([path], engine)[0];

/** The index that the game shows after each update. */
export const playInGame = (path, rate, updates, engine?) =>
  game(engine, 'play', path, String(rate), String(updates));

/** Rows of numbers as the game's 32-bit floats hold them. */
export const asFloats = (rows) => rows.map((row) => row.map(Math.fround));
