import { ANIMATION } from '../editing/animation-document';
import type { DocumentKind } from '../editing/document';
import { CHARACTER_FILE } from './character-file';
import { FOLDER_SETTINGS } from './folder-settings';
import { SPRITE_MAP } from './sprite-maps';

/** Every kind of file that can be open. */
const KINDS: readonly DocumentKind[] = [CHARACTER_FILE, ANIMATION, FOLDER_SETTINGS, SPRITE_MAP];

/** A file with a strange name, or with none yet, is taken for an animation. */
export const kindOf = (path: string | undefined): DocumentKind =>
  KINDS.find((kind) => path !== undefined && kind.isKindOf(path)) ?? ANIMATION;

export const isAnimation = (path: string): boolean => kindOf(path) === ANIMATION;
