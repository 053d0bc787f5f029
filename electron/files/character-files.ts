import { join } from 'node:path';
import { reportOf } from '#shared/basics/fault';
import { inTreeOrder, isCharacterName } from '#shared/basics/paths';
import { CHARACTER_FILE, NO_CHARACTER } from '#shared/project/character-file';
import type { ListedCharacterFile } from '#shared/project/project';
import { loadDocument } from './documents';
import { namesIn } from './reading';

export async function loadCharacterFiles(folder: string): Promise<ListedCharacterFile[]> {
  const paths = (await namesIn(folder)).filter(isCharacterName).map((name) => join(folder, name));
  return Promise.all(
    inTreeOrder(paths).map((path) =>
      loadDocument(CHARACTER_FILE, path).catch((error: unknown) => ({
        path,
        content: NO_CHARACTER,
        fault: reportOf(error),
      })),
    ),
  );
}
