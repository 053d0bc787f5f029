import { readAsIn } from '#shared/animation/convert';
import { spellingIn } from '#shared/animation/game-engine';
import type { Animation } from '#shared/animation/model';
import { remembered } from '#shared/basics/remembered';
import type { AnimationDocument } from '#shared/editing/animation-document';
import { historyRewritten } from '#shared/editing/document';
import { animationDocuments, gameOfFile } from '#shared/project/project';
import { knownEngine } from '#shared/project/survey';
import type { Editor } from '../core/editor';
import type { EditorState } from '../core/state';
import { updateDocument } from '../workspace/documents';

/** Keeps open files read in the unit that their game counts. No text changes, so it is no edit and no step. */
export function followTimeUnits(editor: Editor): void {
  const engineOf = (state: EditorState, { path }: AnimationDocument) => {
    const game = gameOfFile(state, path);
    return game && state.folders[game.root]?.isListed ? { engine: knownEngine(game) } : undefined;
  };
  const isMisread = (state: EditorState, document: AnimationDocument): boolean => {
    const [known, { dialect, timeUnit }] = [engineOf(state, document), document.history.present.content];
    return known !== undefined && !document.draft && spellingIn(known.engine, dialect).timeUnit !== timeUnit;
  };
  editor.observe(
    (state) => animationDocuments(state).find((document) => isMisread(state, document)),
    (misread) =>
      misread &&
      updateDocument(editor, misread, (document) => {
        const read = new Map<Animation, Animation>();
        const again = (each: Animation) =>
          remembered(read, each, () => readAsIn(engineOf(editor.state, document)?.engine, each));
        return { history: historyRewritten(document, again), saved: document.saved && again(document.saved) };
      }),
  );
}
