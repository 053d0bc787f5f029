// Which contexts hold just now, and what they make of a key or a command. Their order is in the catalog.
import { remembered } from '#shared/basics/remembered';
import type { CommandId } from '#shared/commands/catalog';
import { CONTEXT_IDS, ruleOf, type ContextId } from '#shared/commands/contexts';
import { chordOf, commandIn, type KeyStroke } from '#shared/commands/keys';
import type { Editor } from './editor';
import { ExtensionPoint } from './extending';
import type { Handler, Handlers } from './handler';
import type { EditorState } from './state';

/** A key as it comes to a context. */
export interface PressedKey extends KeyStroke {
  readonly chord: string;
}

/** One feature's part in a context. */
export interface Context {
  readonly id: ContextId;
  /** A context also holds as the panel with the keyboard, or as a `data-context` around the element with it. */
  holds?(state: EditorState): boolean;
  /** Such a key is left to the page, and is no command here or further out. */
  keeps?(key: PressedKey, editor: Editor): boolean;
  readonly commands?: Handlers;
}

export const contexts = new ExtensionPoint<Context>();

interface Layer {
  readonly id: ContextId;
  readonly parts: readonly Context[];
}

/** Some contexts that hold together, from the innermost. */
interface Stack {
  readonly layers: readonly Layer[];
  readonly handlers: ReadonlyMap<string, readonly Handler[]>;
}

function stackOf(all: readonly Context[], holding: readonly ContextId[]): Stack {
  const layers: Layer[] = [];
  for (const id of CONTEXT_IDS.filter((each) => holding.includes(each))) {
    const isHidden = layers.some((inner) => ruleOf(inner.id).hides?.includes(id));
    if (!isHidden) layers.push({ id, parts: all.filter((part) => part.id === id) });
  }
  const handlers = new Map<string, Handler[]>();
  for (const { commands = {} } of layers.flatMap(({ parts }) => parts)) {
    for (const [id, handler] of Object.entries(commands))
      handlers.set(id, [...(handlers.get(id) ?? []), handler]);
  }
  return { layers, handlers };
}

// Every button asks at every change of state, while the contexts that hold seldom change.
const stacksByState = new WeakMap<EditorState, Stack>();
const stacksByContexts = new WeakMap<readonly Context[], Map<string, Stack>>();

function stackIn(state: EditorState): Stack {
  return remembered(stacksByState, state, () => {
    const all = contexts.of(state);
    const holding = [
      state.focus,
      ...state.inside,
      ...all.filter((part) => part.holds?.(state)).map(({ id }) => id),
    ];
    const stacks = remembered(stacksByContexts, all, () => new Map<string, Stack>());
    return remembered(stacks, holding.join(), () => stackOf(all, holding));
  });
}

export const isIn = (state: EditorState, context: ContextId): boolean =>
  stackIn(state).layers.some(({ id }) => id === context);

/** The first is the one in force. There is none for a command whose context does not hold. */
export const handlersOf = (state: EditorState, id: CommandId): readonly Handler[] =>
  stackIn(state).handlers.get(id) ?? [];

export function commandAt(editor: Editor, stroke: KeyStroke): CommandId | undefined {
  const key = { ...stroke, chord: chordOf(stroke, editor.isMac) };
  for (const { id, parts } of stackIn(editor.state).layers) {
    if (parts.some((part) => part.keeps?.(key, editor))) return undefined;
    const handles = (command: CommandId) => parts.some(({ commands }) => commands?.[command]);
    const command = commandIn(id, stroke, editor.isMac, handles);
    if (command) return command;
  }
  return undefined;
}

/** Until the function that it returns is called, Escape and most commands call `cancel`. */
export function beginDrag(editor: Editor, cancel: () => void): () => void {
  const leave = contexts.add(editor, {
    id: 'drag',
    holds: () => true,
    commands: { cancel: { run: cancel } },
  });
  editor.cancelDrag = cancel;
  return () => {
    editor.cancelDrag = undefined;
    leave();
  };
}
