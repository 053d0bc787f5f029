import { dirname } from 'node:path';
import { namesNoSheet } from '#shared/animation/model';
import { reportOf } from '#shared/basics/fault';
import { describeSheet, relativePath } from '../files/sheets';
import { loadShownImage } from '../files/shown-image';
import { gamesOf, type Desktop, type Handlers } from './desktop';

/** Calls about sheets. An untitled document has no folder to start from, so it names its sheet by a whole path. */
export function sheetHandlers(desktop: Desktop) {
  const { access } = desktop;

  return {
    async lookUpSheet({ file, texturePath }) {
      if (file) return access.allowSheet(await gamesOf(access).sheetOf(access.file(file), texturePath));
      if (!access.hasImage(texturePath)) {
        return { status: namesNoSheet(texturePath) ? 'unnamed' : 'missing', candidates: [] };
      }
      return describeSheet(texturePath).catch((error: unknown) => ({
        status: 'unreadable' as const,
        path: texturePath,
        cause: reportOf(error).cause,
        candidates: [],
      }));
    },

    readImage: ({ path }) => loadShownImage(access.image(path)),

    async nameSheet({ file, image, present }) {
      const sheet = await describeSheet(access.image(image));
      access.allowImage(sheet.path);
      if (!file) return { sheet, texturePath: sheet.path, fromFolder: sheet.path };
      const texturePath = await gamesOf(access).texturePathFor(access.file(file), sheet.path, present);
      return { sheet, texturePath, fromFolder: relativePath(dirname(file), sheet.path) };
    },

    carryTexturePath({ texturePath, from, to }) {
      const games = gamesOf(access);
      if (from) return games.carryTexturePath(texturePath, access.file(from), access.file(to));
      return access.hasImage(texturePath) ? games.texturePathFor(access.file(to), texturePath) : texturePath;
    },
  } satisfies Partial<Handlers>;
}
