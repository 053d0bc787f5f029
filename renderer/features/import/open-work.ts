// What an import must know of the work that is open.
import { artistSheetOf } from '#shared/animation/baked';
import { writeAnimation } from '#shared/animation/write';
import { rectOf, type Rect } from '#shared/basics/geometry';
import { animationOf } from '#shared/editing/animation-document';
import { hasEdits } from '#shared/editing/document';
import { statesIn } from '#shared/editing/history';
import { framesOnArt } from '#shared/project/followed-art';
import { animationDocuments } from '#shared/project/project';
import { rectKey } from '#shared/sheet/relink/result';
import type { EditorState } from '../../core/state';

export const unsavedTexts = (state: EditorState): Record<string, string> =>
  Object.fromEntries(
    animationDocuments(state).flatMap((each) =>
      each.path && hasEdits(each) ? [[each.path, writeAnimation(animationOf(each))]] : [],
    ),
  );

/** All that Undo or Redo can bring back on show, which new art must not be put over. */
export const rectsInUse = (state: EditorState): { sheet: string; rects: Rect[] }[] =>
  animationDocuments(state).flatMap((document) => {
    const sheet = artistSheetOf(document, animationOf(document))?.path;
    const imported = statesIn(document.history).filter(({ content }) => content.origin);
    const frames = [animationOf(document), ...imported.map(({ content }) => content)].flatMap(framesOnArt);
    const rects = new Map(frames.map((frame) => [rectKey(frame), rectOf(frame)]));
    return sheet ? { sheet, rects: [...rects.values()] } : [];
  });
