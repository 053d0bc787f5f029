import type { LucideIcon } from 'lucide-react';
import type { CommandId } from '#shared/commands/catalog';
import type { Message } from '#shared/locales/message';
import type { Preferences } from '#shared/settings';
import type { Editor } from './editor';
import type { Slice } from './extending';
import type { EditorState } from './state';

export interface Invocation {
  /** Both are false from a menu or a button. */
  readonly shift: boolean;
  /** Its key is being held, and this is not the first call. */
  readonly isRepeat: boolean;
  /** Leaves the command to the next context that has a handler for it. */
  passOn(): unknown;
}

export interface Handler {
  run(editor: Editor, invocation: Invocation): unknown;
  /** Always, unless said. */
  isEnabled?(state: EditorState): boolean;
  isChecked?(state: EditorState): boolean;
  readonly icon?: LucideIcon;
  /** For a command whose name or icon says what it would do just now. */
  looks?(state: EditorState): { label?: Message; icon?: LucideIcon };
}

export type Handlers = Partial<Record<CommandId, Handler>>;

type FlagOf<Owner> = { [Key in keyof Owner]-?: Owner[Key] extends boolean ? Key : never }[keyof Owner];

export const toggleIn = <Value extends object>(slice: Slice<Value>, flag: FlagOf<Value>): Handler => ({
  run: (editor) => slice.set(editor, { [flag]: !slice.of(editor.state)[flag] } as Partial<Value>),
  isChecked: (state) => Boolean(slice.of(state)[flag]),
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
