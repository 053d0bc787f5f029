// The character of the active animation, and changes to its roles and moves.
import type { Frame } from '#shared/animation/model';
import { wholeOf, type Rect } from '#shared/basics/geometry';
import { fileNameOf } from '#shared/basics/paths';
import { rememberingBy, rememberingLast } from '#shared/basics/remembered';
import { placeHurtBox, type HurtPlacing } from '#shared/character/hurt-box';
import type { Character } from '#shared/character/model';
import { storable } from '#shared/character/file/storable';
import type { CharacterFile } from '#shared/character/file/write';
import { createDocument, ifKind, snapshotOf } from '#shared/editing/document';
import type { MessageKey } from '#shared/locales/message';
import { castAround, castOfOne, type Cast } from '#shared/project/cast';
import { CHARACTER_FILE, characterFileAt, NO_CHARACTER } from '#shared/project/character-file';
import { documentAt, documentById, projectAnimationOf } from '#shared/project/project';
import type { Editor } from '../core/editor';
import type { EditorState } from '../core/state';
import { saveCompanions } from '../workspace/companions';
import { addDocuments, documentOfFile } from '../workspace/documents';
import { activeFolder } from '../workspace/library';
import { contentChangeOf, draftIn, makeStep, type Draft, type PendingChange } from '../workspace/steps';
import { activeDocument } from './active';
import { fitted } from './hurt-box';

export const MOVES_STEP = 'step.changeMoves';
/** The id of the document that holds the moves of an animation with no folder. It is never saved. */
export const UNFILED_MOVES = 'the moves of an untitled animation';

const unfiledIn = (state: EditorState) => ifKind(CHARACTER_FILE, documentById(state, UNFILED_MOVES));

function castIn(state: EditorState): Cast {
  const [active, folder] = [activeDocument(state), activeFolder(state)];
  if (folder && (!active || active.path)) return castAround(state, folder, active?.path);
  const cast = castOfOne(active && { ...projectAnimationOf(active), path: '' });
  const unfiled = unfiledIn(state);
  return { ...cast, character: (unfiled && snapshotOf(unfiled).content.character) ?? cast.character };
}

/** A drag under way and the selection are no part of it. */
const inputsOfCast = (state: EditorState) => [
  state.activeId,
  state.folders,
  state.surveys,
  activeFolder(state),
  ...state.documents.flatMap((each) => [
    each.kind.companion ? snapshotOf(each).content : each.history.present.content,
    each.path,
    each.saved,
    ...('sheet' in each ? [each.sheet] : []),
    ...('sourceSheet' in each ? [each.sourceSheet] : []),
  ]),
];

/** The same one until something that it is made of changes. */
export const activeCast = rememberingLast(rememberingBy(inputsOfCast, castIn));

/** The character's own hurt box on a keyframe of the active animation. */
export const hurtPlacingOn = (editor: Editor, frame: Frame): HurtPlacing | undefined =>
  placeHurtBox(
    fitted(editor, activeCast(editor.state)),
    fileNameOf(activeDocument(editor.state)?.path ?? ''),
    frame,
  );

/** What a keyframe's own hurt box starts as: a copy of the character's. */
export const startingHurtBox = (editor: Editor, frame: Frame): Rect =>
  hurtPlacingOn(editor, frame)?.box ?? wholeOf(frame);

/** The document that holds a cast's character, once that has been changed in this window. */
export const characterDocumentOf = (state: EditorState, { path }: Cast) =>
  path === undefined ? unfiledIn(state) : ifKind(CHARACTER_FILE, documentAt(state, path));

/** The listing has the file at hand, so a change holds from the very next key on. */
function openCharacterDocument(editor: Editor, cast: Cast) {
  const { folder, path } = cast;
  if (!characterDocumentOf(editor.state, cast)) {
    const listed = folder && path !== undefined && characterFileAt(editor.state, folder, path);
    addDocuments(editor, [
      listed
        ? documentOfFile({ path: listed.path, content: listed.content, revision: listed.revision })
        : createDocument(CHARACTER_FILE, UNFILED_MOVES, NO_CHARACTER),
    ]);
  }
  return characterDocumentOf(editor.state, cast);
}

export type CharacterEdit = (character: Character) => Character;

/** The first change stores all that was guessed, and the fitted hurt box. */
function changed(editor: Editor, cast: Cast, file: CharacterFile, change: CharacterEdit): CharacterFile {
  const before = file.character ?? cast.character;
  const character = change(before);
  if (character === before) return file;
  return {
    ...file,
    character: storable(file.character ? character : fitted(editor, { ...cast, character }).character),
  };
}

/**
 * One undo step with any `linked` changes, which is saved at once. `change` gets the character as it is then, since a
 * field may apply its text later than it was drawn.
 */
export function changeCharacter(
  editor: Editor,
  cast: Cast,
  change: CharacterEdit,
  step: MessageKey = MOVES_STEP,
  linked: readonly PendingChange[] = [],
): Promise<void> {
  const own = contentChangeOf(openCharacterDocument(editor, cast), (file) =>
    changed(editor, cast, file, change),
  );
  makeStep(editor, step, own, ...linked);
  return saveCompanions(editor);
}

export function beginCharacterDraft(
  editor: Editor,
  cast: Cast,
  step: MessageKey = MOVES_STEP,
): Draft<CharacterEdit> {
  const draft = draftIn(editor, openCharacterDocument(editor, cast), step);
  return {
    ...draft,
    update: (change) =>
      draft.update((snapshot) => ({ ...snapshot, content: changed(editor, cast, snapshot.content, change) })),
  };
}
