// Which images an animation is drawn from.
import { artistKeyOf, artistSheetOf } from '#shared/animation/baked';
import type { Animation, Frame } from '#shared/animation/model';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { remembered } from '#shared/basics/remembered';
import { animationOf, type AnimationDocument } from '#shared/editing/animation-document';
import { awaitsBake, type ProjectAnimation } from '#shared/project/project';
import { pictureOf, type ArtKeys, type Picture } from '../canvas/pictures';
import { sheetsOf } from '../canvas/sheet-cache';
import { inkKey, sheetKey, type Sheet } from '../canvas/sheet-image';
import type { Editor } from '../core/editor';
import { activeDocument } from './active';

/** An open animation as the panels show it, a drag under way included. */
export const shownIn = (document: AnimationDocument): ProjectAnimation => ({
  ...document,
  animation: animationOf(document),
});

/** The key of the ink of its artist's sheet. */
export function sourceKeyOf(owner: ProjectAnimation): string | undefined {
  const { animation } = owner;
  const source = artistSheetOf(owner, animation);
  return source && inkKey(source.path, artistKeyOf(animation), animation.bakedFrom?.tolerance);
}

/** The source of an open animation is held as long as it is needed. */
export function artKeysOf(owner: ProjectAnimation): ArtKeys {
  const sheet = foundSheet(owner);
  return {
    sheet: sheet && sheetKey(sheet.path, owner.animation.colorKey),
    source: awaitsBake(owner) ? sourceKeyOf(owner) : undefined,
  };
}

/** The editor also hides a background that it has only found. The header hands on no more than the file states. */
export const lookInGame = ({ colorKey }: Pick<Animation, 'colorKey'>, knowsPivots: boolean): keyof Sheet =>
  knowsPivots && colorKey ? 'keyed' : 'original';

const ofDocuments = new WeakMap<AnimationDocument, ArtKeys>();

/** Worked out once a change, since every keyframe that is drawn asks. */
export const artKeysIn = (document: AnimationDocument | undefined): ArtKeys =>
  document ? remembered(ofDocuments, document, () => artKeysOf(shownIn(document))) : {};

/** For a layer's inputs. */
export function activeArt(editor: Editor): (Sheet | undefined)[] {
  const { sheet = '', source = '' } = artKeysIn(activeDocument(editor.state));
  return [sheetsOf(editor).get(sheet), sheetsOf(editor).get(source)];
}

/** A keyframe of the active animation. */
export const activePicture = (editor: Editor, frame: Frame, look?: keyof Sheet): Picture | undefined =>
  pictureOf(sheetsOf(editor), artKeysIn(activeDocument(editor.state)), frame, look);
