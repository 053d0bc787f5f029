import type { Problem } from '#shared/animation/problems/problem';
import type { Terminal } from './terminal';

export const problemJson = ({ code, severity, line, message }: Problem, terminal: Terminal) => ({
  code,
  severity,
  line,
  message: terminal.translate(message),
});

export const problemLine = (file: string, { line, severity, message }: Problem, terminal: Terminal): string =>
  `${file}:${line}: ${severity}: ${terminal.translate(message)}`;
