// Changes of the moves that reach beyond the character's own document, and where that document stands.
import { allIds, updateKeyframes } from '#shared/animation/edits';
import type { Animation, Cancel } from '#shared/animation/model';
import { fileNameOf } from '#shared/basics/paths';
import { afterRename, renameMove } from '#shared/character/edits';
import { guessCharacter } from '#shared/character/guess/guess';
import { filesIn, moveNamed } from '#shared/character/model';
import type { MessageKey } from '#shared/locales/message';
import type { Cast } from '#shared/project/cast';
import { documentOf } from '#shared/project/project';
import {
  changeCharacter,
  characterDocumentOf,
  MOVES_STEP,
  type CharacterEdit,
} from '../../../animation/cast';
import type { Editor } from '../../../core/editor';
import type { EditorState } from '../../../core/state';
import { openDocuments } from '../../../workspace/documents';
import { contentChangeOf, travelIn } from '../../../workspace/steps';

/** One step that changes the character, and gives each cancel the name that `renamed` says. */
async function changeWithCancels(
  editor: Editor,
  cast: Cast,
  change: CharacterEdit,
  renamed: (into: string) => string,
): Promise<void> {
  const isStale = ({ into }: Cancel) => renamed(into) !== into;
  const rewrite = (animation: Animation) =>
    updateKeyframes(animation, allIds(animation), ({ cancels }) =>
      cancels?.some(isStale)
        ? { cancels: cancels.map((each) => ({ ...each, into: renamed(each.into) })) }
        : {},
    );
  const stale = [...cast.members.values()].filter(({ animation }) =>
    animation.keyframes.some(({ cancels }) => cancels?.some(isStale)),
  );
  const closed = stale.filter((each) => !documentOf(editor.state, each)).map(({ path }) => path);
  if (closed.length > 0) await openDocuments(editor, closed);
  const linked = stale.map((each) => contentChangeOf(documentOf(editor.state, each), rewrite));
  await changeCharacter(editor, cast, change, MOVES_STEP, linked);
}

export const rename = (editor: Editor, cast: Cast, from: string, to: string): Promise<void> =>
  changeWithCancels(
    editor,
    cast,
    (character) => renameMove(character, from, to),
    (into) => (from === to ? into : afterRename(cast.character, from, to, into)),
  );

/** The hurt box stays, since no name says anything of it. A cancel goes on leading to the same animation. */
export function guessAgain(editor: Editor, cast: Cast): Promise<void> {
  const guess = guessCharacter(cast.clips);
  const renamed = (into: string) => {
    const [file = ''] = filesIn(moveNamed(cast.character.moves, into)?.look);
    const heir = guess.moves.find(({ look }) => filesIn(look).includes(file));
    return heir && heir !== moveNamed(guess.moves, into) ? heir.name : into;
  };
  return changeWithCancels(editor, cast, ({ hurt }) => ({ ...guess, hurt }), renamed);
}

export const canUndoMoves = (state: EditorState, cast: Cast): boolean =>
  Boolean(characterDocumentOf(state, cast)?.history.past.length);

/** Takes back the last change of the moves, in whichever tab it was made, and no later edit of an animation. */
export const undoMoves = (editor: Editor, cast: Cast): void =>
  travelIn(editor, characterDocumentOf(editor.state, cast), 'past');

function whyNotSaved(state: EditorState, cast: Cast): MessageKey | undefined {
  const document = characterDocumentOf(state, cast);
  if (cast.fault) return 'moves.notSaved.damaged';
  if (document?.conflict) return 'moves.notSaved.conflict';
  if (!document || document.history.present.content === document.saved) return undefined;
  return document.path ? document.refused && 'moves.notSaved' : 'moves.notSaved.untitled';
}

const ORIGINS = { guess: 'moves.guessed', bindings: 'moves.fromBindings', file: 'moves.saved' } as const;

export function whereMovesAre(
  state: EditorState,
  cast: Cast,
): { key: MessageKey; file: string; isAtRisk: boolean } {
  const trouble = whyNotSaved(state, cast);
  return {
    key: trouble ?? ORIGINS[cast.origin],
    file: fileNameOf(cast.path ?? ''),
    isAtRisk: trouble !== undefined,
  };
}
