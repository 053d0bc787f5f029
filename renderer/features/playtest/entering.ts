// The way in and out. This file loads with the editor; the stage itself loads when it is first opened.
import { folderOf } from '#shared/basics/paths';
import type { Target } from '#shared/bridge';
import type { Recording } from '#shared/character/play/playtest';
import type { Rig } from '#shared/character/rules/rig';
import { HOME_PANEL } from '#shared/commands/contexts';
import { characterOf } from '#shared/project/project';
import { activeDocument } from '../../animation/active';
import { openCharacter } from '../../animation/opening';
import type { Editor } from '../../core/editor';
import { Slice } from '../../core/extending';
import { focusPanel } from '../../core/focus';
import { library } from '../../workspace/library';
import { isInLibrary, targetFiles } from '../../workspace/library-rows';
import { activate } from '../../workspace/tabs';

export interface StageView {
  readonly asAuthored: boolean;
  readonly showsBoxes: boolean;
  readonly showsOverlay: boolean;
  readonly showsMoves: boolean;
}

interface Playtesting {
  /** The stage is open: in the sheet's place, or with no editor around it. */
  readonly place?: 'docked' | 'alone';
  readonly recording?: Recording;
  /** The player whose reach the dummy of the replay stands in, as it was before any later edit. */
  readonly placedFor?: { readonly id: string; readonly rig: Rig };
  /** How the stage was set when it was last left. */
  readonly view?: StageView;
  /** `none`, `straw` or the id of a character. Undefined until the designer has chosen. */
  readonly dummy?: string;
}

export const playtesting = new Slice<Playtesting>({});

/** Opens the stage, or gives the keyboard back to it. */
export function enterPlaytest(editor: Editor): void {
  playtesting.set(editor, { place: playtesting.of(editor.state).place ?? 'docked' });
  focusPanel(editor, 'playtest');
}

/** From the library, it is the character that is selected there, which need not be open. */
export async function playChosen(editor: Editor): Promise<void> {
  const { state } = editor;
  const files = isInLibrary(state) ? characterOf(state, targetFiles(state).at(-1))?.files : undefined;
  if (files && !files.includes(activeDocument(state)?.path ?? '')) await openCharacter(editor, files);
  enterPlaytest(editor);
}

export function showEditor(editor: Editor): void {
  playtesting.set(editor, { place: undefined });
  focusPanel(editor, HOME_PANEL);
}

export function leavePlaytest(editor: Editor): void {
  if (playtesting.of(editor.state).place === 'alone') void editor.call('requestClose', {});
  else showEditor(editor);
}

/** Once targets are open: plays the one from `keyreel play`. Any other is meant for the editor. */
export function playIfAsked(editor: Editor, targets: readonly Target[]): void {
  const played = targets.find(({ isPlayed }) => isPlayed);
  if (!played)
    return playtesting.of(editor.state).place === 'alone' && targets.length > 0
      ? showEditor(editor)
      : undefined;
  if (played.kind === 'animation' && activeDocument(editor.state)?.path !== played.path) {
    // It could not be read. The rest of its folder plays, and not whichever character was open before.
    activate(editor, undefined);
    library.set(editor, { folder: folderOf(played.path) });
  }
  enterPlaytest(editor);
}
