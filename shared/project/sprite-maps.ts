// A sheet's sprite map as a document, and the animations that are made of its sprites.
import { artistSheetOf } from '../animation/baked';
import type { DocumentKind } from '../editing/document';
import {
  BLANK_MAP,
  imageOfSpriteMap,
  readSpriteMap,
  writeSpriteMap,
  type SpriteMap,
} from '../sheet/map/sprite-map';
import { allAnimations, type Project, type ProjectAnimation } from './project';
import { liesOutside, type Game } from './survey';

export const SPRITE_MAP: DocumentKind<SpriteMap, undefined> = {
  isKindOf: (path) => imageOfSpriteMap(path) !== undefined,
  read: readSpriteMap,
  write: writeSpriteMap,
  select: () => undefined,
  weigh: ({ sprites, cleared }) => 1 + sprites.length + cleared.length,
  companion: { blank: BLANK_MAP, hasView: true },
};

export const isOnSheet = (user: ProjectAnimation, image: string): boolean =>
  artistSheetOf(user, user.animation)?.path === image;

export const usersOfSheet = (project: Project, image: string): ProjectAnimation[] =>
  allAnimations(project).filter((user) => isOnSheet(user, image));

/** A sheet that the game's files name already stays where it is. */
export const isToBeCopied = (project: Project, game: Game | undefined, image: string): boolean =>
  game !== undefined && liesOutside(game, image) && !usersOfSheet(project, image).some(({ path }) => path);
