import type { InputManager } from '#shared/engine/input-manager';
import type { Editor } from './editor';
import { ExtensionPoint } from './extending';

/** A game that runs in the window has keys of its own, which can be paused and replayed. */
export const gameInputs = new ExtensionPoint<() => InputManager>();

/** The keys that the debug console shows: those of a running game, or else the editor's. */
export const watchedInput = (editor: Editor): InputManager =>
  gameInputs.of(editor.state).at(-1)?.() ?? editor.loop.input;
