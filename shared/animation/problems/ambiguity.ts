import { Fault } from '../../basics/fault';
import type { Animation } from '../model';
import { findProblems } from './find';
import type { Problem } from './problem';

export const findAmbiguous = (animation: Animation): Problem | undefined =>
  findProblems(animation).find(({ code }) => code === 'ambiguous-value');

/** For work that would turn Keyreel's guess at a value like `100ms` into fact with nobody looking. */
export function refuseAmbiguous(animation: Animation, file: string): void {
  const ambiguous = findAmbiguous(animation);
  if (ambiguous) throw new Fault({ file, line: ambiguous.line, cause: ambiguous.message });
}
