// Opening and folding the workbench's panels. The rules are in `room.ts`.
import { useLayoutEffect } from 'react';
import { flushSync } from 'react-dom';
import type { Editor } from '../core/editor';
import { Slice } from '../core/extending';
import { useEditor } from '../core/hooks';
import type { EditorState } from '../core/state';
import { changed, FOLDS, placeIn, type Fold, type Openings, type Place, type Room } from './room';

export const room = new Slice<Room>({ size: { width: Infinity, height: Infinity }, wishes: [], chosen: {} });

export const placeOf = (state: EditorState, fold: Fold): Place => placeIn(room.of(state), fold);

export const isFolded = (state: EditorState, fold: Fold): boolean => placeOf(state, fold) === 'folded';

export const drawersIn = (state: EditorState): Fold[] =>
  FOLDS.filter((fold) => placeOf(state, fold) === 'drawer');

const change = (editor: Editor, changes: Parameters<typeof changed>[1]): void =>
  room.set(editor, changed(room.of(editor.state), changes));

export function followWindowSize(editor: Editor): void {
  const measure = () => change(editor, { size: { width: innerWidth, height: innerHeight } });
  window.addEventListener('resize', measure);
  measure();
}

export function setOpen(editor: Editor, fold: Fold, isOpen: boolean): void {
  if (isOpen && fold === 'lanes') setOpen(editor, 'timeline', true);
  if (isOpen === isFolded(editor.state, fold))
    room.set(editor, { chosen: { ...room.of(editor.state).chosen, [fold]: isOpen } });
}

/** The panel is then open or folded as the window's size has it. */
export function forgetChoice(editor: Editor, fold: Fold): void {
  room.set(editor, { chosen: { ...room.of(editor.state).chosen, [fold]: undefined } });
}

export const toggleFold = (editor: Editor, fold: Fold): void =>
  setOpen(editor, fold, isFolded(editor.state, fold));

export function closeDrawers(editor: Editor): void {
  for (const fold of drawersIn(editor.state)) setOpen(editor, fold, false);
}

/** For a command that goes on to focus something in the panel, which is on the page when this returns. */
export const unfoldNow = (editor: Editor, fold: Fold): void => flushSync(() => setOpen(editor, fold, true));

/** For as long as the view shows. `wish` must stay the same from one render to the next. */
export function useWishWhileShown(wish: Openings): void {
  const editor = useEditor();
  useLayoutEffect(() => {
    const wishes = () => room.of(editor.state).wishes;
    change(editor, { wishes: [...wishes(), wish] });
    // Opening the view is a later choice than any against its wish.
    for (const fold of FOLDS)
      if (fold in wish && wish[fold] === isFolded(editor.state, fold)) forgetChoice(editor, fold);
    return () => change(editor, { wishes: wishes().filter((each) => each !== wish) });
  }, [editor, wish]);
}
