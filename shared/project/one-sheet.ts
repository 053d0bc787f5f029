// A game that never reads `TexturePath` draws all of a character from the one image that its code loads.
import { foundSheet, likeliestSheet } from '../animation/sheet-lookup';
import { commonest } from '../basics/group-by';
import { fileNameOf, isImageName, stemOf } from '../basics/paths';
import type { Message } from '../locales/message';
import type { ProjectAnimation } from './project';
import { animationsOn } from './references';
import { describePlace, type Uses } from './uses';

const sheetsOf = (animations: readonly ProjectAnimation[]): string[] =>
  animations.flatMap((each) => foundSheet(each)?.path ?? []);

/** Where none has a sheet yet, the image that is named after them. */
export const usualSheetOf = (animations: readonly ProjectAnimation[]): string | undefined =>
  commonest(sheetsOf(animations)) ?? commonest(animations.flatMap((each) => likeliestSheet(each) ?? []));

/** The name of the artist's image that a sheet was baked from, without its extension. */
export const originalStemOf = (sheet: string): string =>
  stemOf(sheet).replace(/(-(steady|sheet)(-\d+)?)+$/, '');

/** The image that a sheet was baked from, where the source still names that and not the sheet. */
function loadedInPlaceOf(sheet: string, { byPath }: Uses): string | undefined {
  if (byPath[sheet] || originalStemOf(sheet) === stemOf(sheet)) return undefined;
  return Object.keys(byPath).find(
    (path) => isImageName(path) && originalStemOf(path) === originalStemOf(sheet),
  );
}

/** For the animations of one character: the image that the game would draw a sheet's frames from, if that is another. */
export function drawnFromAmong(
  animations: readonly ProjectAnimation[],
  uses: Uses,
): (sheet: string) => string | undefined {
  const usual = sheetsOf(animations).find((sheet) => uses.byPath[sheet]) ?? usualSheetOf(animations);
  return (sheet) =>
    loadedInPlaceOf(sheet, uses) ?? (uses.byPath[sheet] || sheet === usual ? undefined : usual);
}

/** What a new sheet for some animations means for the rest. */
export interface Company<Each> {
  /** Others may be drawn from the old sheet, so the new one must have its art in the same places. */
  readonly keepsOldArt: boolean;
  /** Those of the same characters that are on the old sheet, and go along to the new one. */
  readonly followers: Each[];
}

/** `others` are the game's animations that are not being changed. */
export function companyOn<Each extends ProjectAnimation>(
  image: string,
  others: readonly Each[],
  isOfSameCharacter: (other: Each) => boolean,
): Company<Each> {
  const onSheet = animationsOn(others, image);
  const mayBeOnIt = (other: Each) => !foundSheet(other) && isOfSameCharacter(other);
  return {
    keepsOldArt: onSheet.length > 0 || others.some(mayBeOnIt),
    followers: onSheet.filter(isOfSameCharacter),
  };
}

/** What the designer must be told once a sheet is baked. */
export function loadNotice(sheet: string, old: string | undefined, { byPath }: Uses): Message {
  const [image, places] = [fileNameOf(sheet), (byPath[old ?? ''] ?? []).map(describePlace).join(', ')];
  if (!old) return { key: 'engine.mustLoad', params: { image } };
  const params = { image, old: places ? `${fileNameOf(old)} (${places})` : fileNameOf(old) };
  return { key: 'engine.mustLoadInstead', params };
}
