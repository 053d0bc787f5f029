import { Fault } from '#shared/basics/fault';
import { fileNameOf } from '#shared/basics/paths';
import { createDocument, type OpenDocument, type Stored } from '#shared/editing/document';
import { kindOf } from '#shared/project/kinds';
import { documentAt, documentById } from '#shared/project/project';
import type { Editor } from '../core/editor';
import { reportError } from '../core/notices';
import type { EditorState } from '../core/state';

/** The documents that have a tab, in their order. */
export const tabsOf = ({ documents }: EditorState): OpenDocument[] =>
  documents.filter(({ kind }) => !kind.companion);

export const activeTab = (state: EditorState): OpenDocument | undefined =>
  documentById(state, state.activeId);

export const titleOf = (editor: Editor, { path }: OpenDocument): string =>
  path ? fileNameOf(path) : editor.translate('app.untitled');

/** `change` gets the document as it is now, which `target` may no longer be. */
export function updateDocument<Target extends OpenDocument>(
  editor: Editor,
  target: Target | undefined,
  change: (document: Target) => Partial<Target>,
): void {
  const update = (document: OpenDocument) =>
    document.id === target?.id ? { ...document, ...change(document as Target) } : document;
  editor.set({ documents: editor.state.documents.map(update) });
}

export const addDocuments = (editor: Editor, added: readonly OpenDocument[]): void =>
  editor.set({ documents: [...editor.state.documents, ...added] });

export const dropDocuments = (editor: Editor, ids: readonly string[]): void =>
  editor.set({ documents: editor.state.documents.filter(({ id }) => !ids.includes(id)) });

export const documentOfFile = (
  { content, ...file }: Stored,
  id: string = crypto.randomUUID(),
): OpenDocument => createDocument(kindOf(file.path), id, content, file);

/** Opens each file that is not open yet, without showing it. A file that cannot be read is reported. */
export async function openDocuments(editor: Editor, paths: readonly string[]): Promise<OpenDocument[]> {
  const unopened = [...new Set(paths)].filter((path) => !documentAt(editor.state, path));
  const added: OpenDocument[] = [];
  for (const file of unopened.length > 0 ? await editor.call('loadDocuments', { paths: unopened }) : []) {
    if ('fault' in file) reportError(editor, new Fault(file.fault));
    else if (!documentAt(editor.state, file.path)) added.push(documentOfFile(file));
  }
  if (added.length > 0) addDocuments(editor, added);
  return paths.flatMap((path) => documentAt(editor.state, path) ?? []);
}
