// How a layer or a feature adds to the editor without the core knowing of it. Only who imports one can use it.
import { remembered } from '#shared/basics/remembered';
import type { Editor } from './editor';
import type { EditorState } from './state';

/** A part of the editor's state. */
export class Slice<Value extends object> {
  constructor(private readonly initial: Value) {}

  readonly of = ({ slices }: EditorState): Value => (slices.get(this) as Value | undefined) ?? this.initial;

  set(editor: Editor, changes: Partial<Value>): void {
    const { state } = editor;
    editor.set({ slices: new Map(state.slices).set(this, { ...this.of(state), ...changes }) });
  }
}

/** A list that one layer reads, and those above it add to. */
export class ExtensionPoint<Item> {
  private readonly slice = new Slice<{ items: readonly Item[] }>({ items: [] });

  readonly of = (state: EditorState): readonly Item[] => this.slice.of(state).items;

  /** Returns the function that takes it out again. */
  add(editor: Editor, item: Item): () => void {
    this.slice.set(editor, { items: [...this.of(editor.state), item] });
    return () => this.slice.set(editor, { items: this.of(editor.state).filter((each) => each !== item) });
  }
}

/** For what lives outside the store. Gives the function that finds an editor's own, and makes it the first time. */
export function service<Service>(create: (editor: Editor) => Service): (editor: Editor) => Service {
  const made = new WeakMap<Editor, Service>();
  return (editor) => remembered(made, editor, () => create(editor));
}
