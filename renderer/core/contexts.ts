// Which contexts hold just now, and what they make of a key or a command. Their order is in the catalog.
import { groupBy } from '#shared/basics/group-by';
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

// Every button asks at every change of state.
const layersByState = new WeakMap<EditorState, Layer[]>();

/** From the innermost. */
function layersOf(state: EditorState): Layer[] {
  const known = layersByState.get(state);
  if (known) return known;
  const partsById = groupBy(contexts.of(state), ({ id }) => id);
  const layers: Layer[] = [];
  for (const id of CONTEXT_IDS) {
    const parts = partsById.get(id) ?? [];
    const holds =
      state.focus === id || state.inside.includes(id) || parts.some((part) => part.holds?.(state));
    if (holds && !layers.some((inner) => ruleOf(inner.id).hides?.includes(id))) layers.push({ id, parts });
  }
  layersByState.set(state, layers);
  return layers;
}

export const isIn = (state: EditorState, context: ContextId): boolean =>
  layersOf(state).some(({ id }) => id === context);

/** The first is the one in force. There is none for a command whose context does not hold. */
export const handlersOf = (state: EditorState, id: CommandId): Handler[] =>
  layersOf(state).flatMap(({ parts }) => parts.flatMap(({ commands }) => commands?.[id] ?? []));

export function commandAt(editor: Editor, stroke: KeyStroke): CommandId | undefined {
  const key = { ...stroke, chord: chordOf(stroke, editor.isMac) };
  for (const { id, parts } of layersOf(editor.state)) {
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
