import { faultProblem, problem, type Problem } from '../animation/problems/problem';
import { fileNameOf } from '../basics/paths';
import { findCharacterProblems, type Part } from '../character/problems';
import { elementFor, type CharacterFile } from '../character/file/write';
import { walkLines } from '../xml/tree';
import type { Cast } from './cast';
import type { FolderListing } from './project';

function lineOf({ asRead }: CharacterFile, { kind, name }: Part): number {
  let found = 1;
  if (!asRead) return found;
  const wanted = elementFor(asRead.document, kind, name);
  walkLines(asRead.document.root, (element, line) => element === wanted && (found = line));
  return found;
}

/** The problems of a folder's character files. One with none is left out. */
export function checkCharacterFiles(
  listing: FolderListing | undefined,
  casts: readonly Cast[],
): { name: string; problems: Problem[] }[] {
  const { files = [], characterFiles = [] } = listing ?? {};
  return characterFiles.flatMap(({ path, fault, content }) => {
    const cast = casts.find((each) => each.path === path && each.origin === 'file');
    const found = cast ? findCharacterProblems(cast.character, cast.clips, files.map(fileNameOf)) : [];
    const problems = fault
      ? [faultProblem('broken-character', fault)]
      : found.map(({ code, part, params }) => problem(code, lineOf(content, part), params));
    return problems.length > 0 ? { name: fileNameOf(path), problems } : [];
  });
}
