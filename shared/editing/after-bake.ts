// What becomes of an open animation when a save has baked it, or has had to change its file along with another's.
import { isOnProduct, withCutouts, type SheetOwner } from '../animation/baked';
import { setProperties, setTexture } from '../animation/edits';
import { FIELDS, type FieldName } from '../animation/fields';
import type { Animation } from '../animation/model';
import { foundSheet } from '../animation/sheet-lookup';
import type { Message } from '../locales/message';
import type { AnimationDocument } from './animation-document';
import { historyRewritten } from './document';

/** A file as a save has left it. */
export interface Rewritten extends SheetOwner {
  readonly path: string;
  readonly animation: Animation;
  readonly revision: string;
  /** The revision that it was made from. */
  readonly before?: string;
}

/** What the designer is told of a bake. */
export interface BakeNotice {
  readonly message: Message;
  readonly severity: 'info' | 'warning';
  /** Which file it went into, the size of a character's cell, or what the game's code must load. */
  readonly about: 'sheet' | 'cell' | 'code';
}

const FIELD_NAMES = Object.keys(FIELDS) as FieldName[];

/** The same keyframes, by their ids, with all that the file now says of them. */
function asWritten(animation: Animation, written: Animation): Animation {
  const { texturePath, textureSize, colorKey, bakedFrom } = written;
  const keyframes = animation.keyframes.map((keyframe, index) => ({
    ...keyframe,
    ...Object.fromEntries(FIELD_NAMES.map((name) => [name, (written.keyframes[index] ?? keyframe)[name]])),
  }));
  return { ...animation, texturePath, textureSize, colorKey, bakedFrom, keyframes, isBakeDue: undefined };
}

/**
 * No step is made, and none is lost. The other steps go on to the same sheet. Their cells there are out of date, which
 * `needsBake` sees, so they are drawn from the source and baked again when saved.
 */
export function afterBake(document: AnimationDocument, file: Rewritten): Partial<AnimationDocument> {
  const { animation: written, revision, sheet, sourceSheet } = file;
  const old = document.saved;
  // It has no step that its file holds, and so is baked anew when it is saved.
  if (!old) return { revision };
  const saved = asWritten(old, written);
  const hasFollowed = !old.bakedFrom && isOnProduct(written);

  const carry = (animation: Animation): Animation => {
    if (animation === old) return saved;
    if (animation.texturePath !== old.texturePath) return animation;
    const isOfSameSource = animation.bakedFrom && animation.bakedFrom.path === old.bakedFrom?.path;
    const moves = hasFollowed || (isOfSameSource && isOnProduct(written));
    if (!moves && written.texturePath !== old.texturePath) return animation;
    const recorded = moves ? withCutouts(animation) : animation;
    const bakedFrom =
      moves && written.bakedFrom
        ? { ...recorded.bakedFrom, path: written.bakedFrom.path }
        : recorded.bakedFrom;
    return setProperties(setTexture(recorded, written.texturePath, foundSheet(file)), { bakedFrom });
  };
  const history = historyRewritten(document, carry);
  const isOnIt = history.present.content.texturePath === written.texturePath;
  return { history, saved, revision, ...(isOnIt && { sheet, sourceSheet }) };
}
