// A character's own hurt box, fitted to the art of its first resting keyframe.
import { artistSheetOf } from '#shared/animation/baked';
import { foundSheet, type FoundSheet } from '#shared/animation/sheet-lookup';
import { rectOf, sameRect, type Rect } from '#shared/basics/geometry';
import { remembered } from '#shared/basics/remembered';
import { restingFile } from '#shared/character/clips';
import { fitHurtBox } from '#shared/character/hurt-box';
import type { Cast } from '#shared/project/cast';
import { poseOf } from '../canvas/pictures';
import { sheetsOf } from '../canvas/sheet-cache';
import type { Editor } from '../core/editor';
import { artKeysOf } from './art';

type Fitter = (editor: Editor) => Rect | undefined;

/** The art last seen in each rectangle. It outlives the pixels, and goes when the sheet is looked up anew. */
const seen = new WeakMap<FoundSheet, Map<string, { art?: Rect }>>();

function artIn(editor: Editor, sheet: FoundSheet, key: string, rect: Rect): Rect | undefined {
  const sheets = sheetsOf(editor);
  const known = remembered(seen, sheet, () => new Map<string, { art?: Rect }>());
  const look = (entry: { art?: Rect }) => {
    const image = sheets.get(key)?.keyed;
    if (image) entry.art = poseOf(image, rect)?.art;
    return entry.art;
  };
  return look(
    remembered(known, JSON.stringify([key, rectOf(rect)]), () => {
      const [entry, release] = [{}, sheets.hold(key)];
      void editor
        .until(() => Boolean(sheets.get(key) ?? sheets.errorOf(key)))
        .then(() => look(entry))
        .finally(release);
      return entry;
    }),
  );
}

function fitterOf({ character, clips, members }: Cast): Fitter {
  const member = members.get(restingFile(character, clips) ?? '');
  const frame = member?.animation.keyframes[0];
  if (!member || !frame) return () => undefined;
  const keys = artKeysOf(member);
  const cutout = keys.source === undefined ? undefined : frame.cutout;
  const [sheet, key] = cutout
    ? [artistSheetOf(member, member.animation), keys.source]
    : [foundSheet(member), keys.sheet];
  if (!sheet || key === undefined) return () => undefined;
  return (editor) => fitHurtBox(frame, (rect) => artIn(editor, sheet, key, rect), cutout);
}

const fitters = new WeakMap<Cast, Fitter>();

/** Around the art, whatever the character has stored. Undefined until the sheet is read, and where there is no art. */
export const fittedBox = (editor: Editor, cast: Cast): Rect | undefined =>
  remembered(fitters, cast, () => fitterOf(cast))(editor);

const filled = new WeakMap<Cast, Cast>();

/**
 * The cast with a hurt box: its own, or else one fitted to its art. It is the same object while nothing changes. The
 * store's listeners are called when a sheet has been read, so `observe` and `useEditorState` see the box arrive.
 */
export function fitted(editor: Editor, cast: Cast): Cast {
  const hurt = cast.character.hurt ? undefined : fittedBox(editor, cast);
  if (!hurt) return cast;
  const last = filled.get(cast);
  if (last?.character.hurt && sameRect(last.character.hurt, hurt)) return last;
  const next = { ...cast, character: { ...cast.character, hurt } };
  filled.set(cast, next);
  return next;
}
