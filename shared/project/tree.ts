// A project's characters as a tree, without the folders that only lead to it.
import { compareNaturally, fileNameOf, folderOf, isWithin } from '../basics/paths';
import { remembered } from '../basics/remembered';
import type { CharacterFiles } from './characters';

/** A folder, or one of several characters in a folder. */
export interface Branch {
  readonly id: string;
  readonly name: string;
  readonly folder: string;
  readonly files: readonly string[];
  readonly branches: readonly Branch[];
}

interface Node extends Branch {
  files: readonly string[];
  name: string;
  readonly branches: Node[];
}

/** `characters` lie within `root`, and come in the tree's order. */
export function treeOf(root: string, characters: readonly CharacterFiles[]): Branch {
  const nodes = new Map<string, Node>();
  const nodeOf = (folder: string): Node =>
    remembered(nodes, folder, () => {
      const node = { id: `${folder}\0`, name: fileNameOf(folder), folder, files: [], branches: [] };
      if (folder !== root) nodeOf(isWithin(root, folder) ? folderOf(folder) : root).branches.push(node);
      return node;
    });
  for (const { name, folder, files, isOfFolder } of characters) {
    if (isOfFolder) Object.assign(nodeOf(folder), { name, files });
    else nodeOf(folder).branches.push({ id: `${folder}\0${name}`, name, folder, files, branches: [] });
  }
  return shortened(nodeOf(root));
}

function shortened(branch: Branch): Branch {
  const branches = branch.branches.map(shortened).sort((a, b) => compareNaturally(a.name, b.name));
  const [only] = branches;
  if (!only || branches.length > 1 || branch.files.length > 0) return { ...branch, branches };
  return { ...only, name: only.name === branch.name ? only.name : `${branch.name}/${only.name}` };
}

/** In the order in which the library lists them. */
export const filesUnder = ({ branches, files }: Branch): string[] => [
  ...branches.flatMap(filesUnder),
  ...files,
];

/** Only the files that are wanted, and the branches that lead to one. `trail` is the names of the branches below the top. */
export function pruned(
  branch: Branch,
  isWanted: (path: string, trail: string) => boolean,
  trail = '',
): Branch {
  return {
    ...branch,
    files: branch.files.filter((path) => isWanted(path, trail)),
    branches: branch.branches
      .map((each) => pruned(each, isWanted, `${trail}\n${each.name}`))
      .filter(({ files, branches }) => files.length + branches.length > 0),
  };
}
