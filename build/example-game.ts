// Builds the example game in runtime/game.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { namespaceOf } from '../shared/formats/cpp/identifiers';
import { headerNameOf, readNamesHeader, stemOfHeader } from '../shared/formats/cpp/names-header';
import { RUNTIME_HEADER } from '../shared/formats/cpp/file-names';

const inProject = (path: string): string => resolve(import.meta.dirname, '..', path);

export const PIP = inProject('examples/pip');

const WARNINGS = ['-Wall', '-Wextra', '-Werror'];
const LIBRARIES = ['-lSDL2', '-lSDL2_image', '-lSDL2_mixer', '-ltinyxml2'];

const stemsIn = (folder: string): string[] => readdirSync(folder).flatMap((name) => stemOfHeader(name) ?? []);

/** A copy that is there already keeps its edits. */
export function copyOfPipIn(parent: string): string {
  const folder = join(parent, 'pip');
  if (!existsSync(folder)) cpSync(PIP, folder, { recursive: true });
  return folder;
}

/** Exports any one character to `out`, as keyreel_pip.h. Returns the folder that a game must run in. */
export function exportAsPip(folder: string, out: string): string {
  mkdirSync(out, { recursive: true });
  // A header that is left from another folder would keep its name.
  for (const stem of stemsIn(out)) rmSync(join(out, headerNameOf(stem)));
  const args = ['export', folder, '--format', 'cpp', '--out', out];
  execFileSync(process.execPath, [inProject('out/main/main.js'), ...args], { stdio: 'pipe' });

  const [stem, ...others] = stemsIn(out);
  if (!stem || others.length > 0) throw new Error(`${folder} has several characters. Name a file of one.`);
  if (stem !== 'pip') {
    const alias = `namespace keyreel {\nnamespace pip = ${namespaceOf(stem)};\n}\n`;
    writeFileSync(join(out, headerNameOf('pip')), `#include "${headerNameOf(stem)}"\n${alias}`);
  }
  return resolve(out, readNamesHeader(readFileSync(join(out, headerNameOf(stem)), 'utf8'))?.start ?? '');
}

export function buildExampleGame(folder: string, out: string): { program: string; cwd: string } {
  const cwd = exportAsPip(folder, out);
  const [source, program] = [inProject('runtime/game/main.cpp'), join(out, 'game')];
  // With keyreel.h first, it uses the system's tinyxml2 even for a character whose game has its own.
  const headers = ['-I', out, '-include', RUNTIME_HEADER];
  execFileSync('g++', ['-std=c++14', ...WARNINGS, ...headers, source, ...LIBRARIES, '-o', program], {
    stdio: 'pipe',
  });
  return { program, cwd };
}
