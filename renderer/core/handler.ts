import type { CommandId } from '#shared/commands/catalog';
import type { Preferences } from '#shared/settings';
import type { Editor } from './editor';
import type { EditorState } from './state';

/** How a key called a command. Both are false from a menu or a button. */
export interface Invocation {
  readonly shift: boolean;
  /** Its key is being held, and this is not the first call. */
  readonly isRepeat: boolean;
}

export interface Handler {
  run(editor: Editor, invocation: Invocation): unknown;
  /** Always, unless said. */
  isEnabled?(state: EditorState): boolean;
  isChecked?(state: EditorState): boolean;
}

export type SomeHandlers = Partial<Record<CommandId, Handler>>;

type FlagOf<Owner> = { [Key in keyof Owner]-?: Owner[Key] extends boolean ? Key : never }[keyof Owner];

export const toggleState = (flag: FlagOf<EditorState>): Handler => ({
  run: (editor) => editor.set({ [flag]: !editor.state[flag] }),
  isChecked: (state) => state[flag],
});

export const togglePreference = (flag: FlagOf<Preferences>): Handler => ({
  run: (editor) => editor.prefer({ [flag]: !editor.state.preferences[flag] }),
  isChecked: ({ preferences }) => preferences[flag],
});

export const choosePreference = <Key extends keyof Preferences>(
  key: Key,
  value: Preferences[Key],
): Handler => ({
  run: (editor) => editor.prefer({ [key]: value }),
  isChecked: ({ preferences }) => preferences[key] === value,
});
