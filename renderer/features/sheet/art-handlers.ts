import { foundSheet } from '#shared/animation/sheet-lookup';
import { activeDocument, hasKeyframes, hasSelection } from '../../animation/active';
import type { SomeHandlers } from '../../core/handler';
import type { EditorState } from '../../core/state';
import { isInLibrary } from '../../workspace/library';
import { activeReview } from '../relink/review';
import { sliceActiveSheet } from '../slice/open';
import { fitSelection } from './fit';

const hasSheet = (state: EditorState) => foundSheet(activeDocument(state)) !== undefined;

/** The commands that look at a sheet's pixels. Their dialogs are loaded when first asked for. */
export const artHandlers = {
  slice: { run: sliceActiveSheet },
  fitToSprite: { run: fitSelection, isEnabled: (state) => hasSheet(state) && hasSelection(state) },
  steady: {
    run: async (editor) => (await import('../steady/SteadyDialog')).showSteady(editor),
    isEnabled: (state) => isInLibrary(state) || (hasSheet(state) && hasKeyframes(state)),
  },
  relink: {
    run: async (editor) => (await import('../relink/RelinkDialog')).showRelink(editor),
    isEnabled: (state) => activeReview(state) !== undefined,
  },
} satisfies SomeHandlers;
