import { hasDocument } from '../../animation/active';
import type { Context } from '../../core/contexts';
import { Slice } from '../../core/extending';
import type { Handler } from '../../core/handler';
import type { EditorState } from '../../core/state';

interface SheetTool {
  readonly chosen: 'select' | 'draw';
  /** The animation that was empty when it was drawn in. Drags go on drawing there until a tool is chosen. */
  readonly begunIn?: string;
}

export const sheetTool = new Slice<SheetTool>({ chosen: 'select' });

export function toolOf(state: EditorState): SheetTool['chosen'] {
  const { chosen, begunIn } = sheetTool.of(state);
  return begunIn !== undefined && begunIn === state.activeId ? 'draw' : chosen;
}

export const chooseSheetTool = (chosen: SheetTool['chosen']): Handler => ({
  run: (editor) => sheetTool.set(editor, { chosen, begunIn: undefined }),
  isEnabled: hasDocument,
  isChecked: (state) => toolOf(state) === chosen,
});

export const whileDrawing: Context = {
  id: 'drawTool',
  holds: (state) => hasDocument(state) && toolOf(state) === 'draw',
  commands: { cancel: chooseSheetTool('select') },
};
