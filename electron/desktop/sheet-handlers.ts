import { dirname } from 'node:path';
import { namesNoSheet } from '#shared/animation/model';
import { reportOf } from '#shared/basics/fault';
import { carryTexturePath, describeSheet, lookUpSheet, relativePath, texturePathFor } from '../files/sheets';
import { loadShownImage } from '../files/shown-image';
import type { Desktop, Handlers } from './desktop';

/** Calls about sheets. An untitled document has no folder to start from, so it names its sheet by a whole path. */
export function sheetHandlers(desktop: Desktop) {
  const { access } = desktop;

  return {
    async lookUpSheet({ file, texturePath }) {
      if (file) return access.allowSheet(await lookUpSheet(access.file(file), texturePath));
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
      const texturePath = await texturePathFor(access.file(file), sheet.path, present);
      return { sheet, texturePath, fromFolder: relativePath(dirname(file), sheet.path) };
    },

    carryTexturePath({ texturePath, from, to }) {
      if (from) return carryTexturePath(texturePath, access.file(from), access.file(to));
      return access.hasImage(texturePath) ? texturePathFor(access.file(to), texturePath) : texturePath;
    },
  } satisfies Partial<Handlers>;
}
