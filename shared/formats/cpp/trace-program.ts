import { groupBy } from '../../basics/group-by';
import { compareNaturally, fileNameOf } from '../../basics/paths';
import { literalOf } from './literals';
import { engineValues, type Names } from './names-header';

const PLACE = /^( *)\/\/ The export lists them here\.$/m;

/**
 * runtime/trace.cpp with the engine of each character. It knows one by the name of its file, so namesakes that differ
 * are left out, and it then warns of them.
 */
export function writeTraceProgram(program: string, characters: readonly Names[]): string {
  const entries = [...groupBy(characters, ({ path }) => fileNameOf(path))].flatMap(([file, namesakes]) => {
    const engines = new Set(namesakes.map((each) => engineValues(each, 'keyreel::')));
    return engines.size === 1 ? `{${literalOf(file)}, ${[...engines].join()}},` : [];
  });
  return program.replace(PLACE, (_, indent: string) =>
    entries
      .sort(compareNaturally)
      .map((entry) => indent + entry)
      .join('\n'),
  );
}
