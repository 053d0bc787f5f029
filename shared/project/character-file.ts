// The file that holds a character's roles and moves, as a document.
import { CHARACTER_SUFFIX, fileNameOf, foldName, isCharacterName, pathIn, safeStem } from '../basics/paths';
import { filesOf } from '../character/model';
import { writeCharacterFile, type CharacterFile } from '../character/file/write';
import { ifKind, snapshotOf, type DocumentKind } from '../editing/document';
import type { CharacterFiles } from './characters';
import { documentAt, type Folder, type ListedCharacterFile, type Project } from './project';

export const NO_CHARACTER: CharacterFile = {};

export const CHARACTER_FILE: DocumentKind<CharacterFile, undefined> = {
  isKindOf: isCharacterName,
  // Only main reads files, so the window starts without the parser.
  read: async (text) => (await import('../character/file/read')).readCharacterFile(text),
  write: writeCharacterFile,
  select: () => undefined,
  companion: { blank: NO_CHARACTER, holdsWork: true },
};

const usualPath = ({ folder, name }: CharacterFiles): string =>
  pathIn(folder, safeStem(name) + CHARACTER_SUFFIX);

/** With its unsaved edits. */
export function characterFileAt(project: Project, folder: Folder, path: string): ListedCharacterFile {
  const listed = folder.characterFiles?.find((each) => each.path === path) ?? { path, content: NO_CHARACTER };
  const document = ifKind(CHARACTER_FILE, documentAt(project, path));
  return document ? { ...listed, content: snapshotOf(document).content } : listed;
}

/**
 * Where a character is stored, or will be. `all` are its folder's. A file has its character's name, but a folder or
 * a character can be renamed, so one of another name belongs to whoever has its animations.
 */
export function characterPathOf(
  folder: Folder,
  character: CharacterFiles,
  all: readonly CharacterFiles[],
): string {
  const listed = folder.characterFiles ?? [];
  const ownerOf = ({ path, content }: ListedCharacterFile) => {
    const [first] = (content.character ? filesOf(content.character) : []).flatMap(
      (file) =>
        all.find(({ files }) => files.some((each) => foldName(fileNameOf(each)) === foldName(file))) ?? [],
    );
    return (
      all.find((each) => foldName(usualPath(each)) === foldName(path)) ??
      first ??
      (all.length === 1 && all[0])
    );
  };
  const named = listed.find(({ path }) => foldName(path) === foldName(usualPath(character)));
  return (named ?? listed.find((file) => ownerOf(file) === character))?.path ?? usualPath(character);
}
