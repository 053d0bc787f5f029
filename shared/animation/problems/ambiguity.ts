import { Fault } from '../../basics/fault';
import type { Animation } from '../model';
import { findProblems } from './find';

/** For work that would turn Keyreel's guess at a value like `100ms` into fact with nobody looking. */
export function refuseAmbiguous(animation: Animation, file: string): void {
  const ambiguous = findProblems(animation).find(({ code }) => code === 'ambiguous-value');
  if (ambiguous) throw new Fault({ file, line: ambiguous.line, cause: ambiguous.message });
}
