import { execFile } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { keyreel } from './console.fixture';

export const exportCpp = (from, out, ...more) =>
  keyreel('export', from, '--format', 'cpp', '--out', out, ...more);

export const copyExample = (name, to) =>
  cpSync(join(import.meta.dirname, '../../examples', name), to, { recursive: true });

/** Gives what the program prints. It fails with what the program says on standard error. */
export const outputOf = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, maxBuffer: 2 ** 28 })).stdout;

export const compile = (cwd, ...args) =>
  outputOf(cwd, 'g++', '-std=c++14', '-Wall', '-Wextra', '-Werror', ...args);

/** A game that is nothing but the lines which the export showed. It holds `key`, and prints where it draws. */
export function gameOf({ err }, key) {
  const lines = err.slice(err.indexOf('#include')).trimEnd().split('\n');
  const eachFrame = lines.findIndex((line) => line.startsWith('// Every frame'));
  return `${lines[0]}
#include <cstring>
static bool IsDown(const char* key) { return std::strcmp(key, "${key}") == 0; }
static void Draw(const std::string& sheet, keyreel::Rect, keyreel::Rect target, bool) {
  std::printf("%s %g\\n", sheet.c_str(), target.x);
}
int main() {
${lines.slice(1, eachFrame).join('\n')}
  const double seconds = 1.0 / 30;
  for (int frame = 0; frame < 30; ++frame) {
${lines.slice(eachFrame).join('\n')}
  }
}
`;
}
