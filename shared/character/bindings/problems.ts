import { problem, type Problem } from '../../animation/problems/problem';
import { fileNameOf } from '../../basics/paths';
import { readBinding, type StoredControls } from './bindings';

/** What is wrong with the stored bindings of a folder that holds these files. */
export function findBindingProblems(stored: StoredControls | undefined, paths: readonly string[]): Problem[] {
  const files = new Set(paths.map(fileNameOf));
  const ofRest =
    stored?.rest === undefined || files.has(stored.rest)
      ? []
      : [problem('missing-rest', 1, { file: stored.rest })];
  const ofBindings = (stored?.bindings ?? []).flatMap((each, index) => {
    const number = index + 1;
    const { data, error } = readBinding(each);
    if (error) return problem('bad-binding', 1, { number, name: error.issues[0]?.path.join('.') || 'keys' });
    const file = data.animation;
    return file === undefined || files.has(file) ? [] : problem('missing-animation', 1, { number, file });
  });
  return [...ofRest, ...ofBindings];
}
