// What the dialog knows and does, apart from how it looks.
import { folderOf } from '#shared/basics/paths';
import type { OpenDocument } from '#shared/editing/document';
import type { HeadersStatus } from '#shared/formats/cpp/status';
import { activeCast } from '../../animation/cast';
import type { Editor } from '../../core/editor';
import { describeError } from '../../core/notices';
import type { EditorState } from '../../core/state';
import { saveCompanions } from '../../workspace/companions';
import { onFolderChanged } from '../../workspace/outside-changes';
import { awaitsSave, saveAll } from '../../workspace/saving';

/** With no `folder`, the designer must choose one. */
export interface Delivery {
  readonly file: string;
  readonly folder?: string;
  readonly status?: HeadersStatus;
  readonly error?: string;
}

/** Those of the active character. The game reads files, and so would not see their edits. */
export function unsavedIn(state: EditorState): OpenDocument[] {
  const { members, effectMembers, path } = activeCast(state);
  const paths = [path, ...[...members.values(), ...effectMembers.values()].map((each) => each.path)];
  return state.documents.filter((each) => each.path && paths.includes(each.path) && awaitsSave(each));
}

export async function lookAt(editor: Editor, file: string, folder: string | undefined): Promise<Delivery> {
  if (!folder) return { file };
  await saveCompanions(editor);
  return editor.call('lookAtHeaders', { file, folder }).then(
    (status) => ({ file, folder, status }),
    (error: unknown) => ({ file, folder, error: describeError(editor, error) }),
  );
}

export const propose = async (editor: Editor, file: string): Promise<Delivery> =>
  lookAt(editor, file, await editor.call('proposeHeaderFolder', { file }));

export async function chooseFolder(editor: Editor, delivery: Delivery): Promise<Delivery> {
  const folder = await editor.call('chooseFolder', { near: delivery.folder ?? delivery.file });
  return folder ? lookAt(editor, delivery.file, folder) : delivery;
}

export const foreignFilesIn = ({ status }: Delivery): string[] =>
  status?.files.flatMap(({ path, state }) => (state === 'foreign' ? path : [])) ?? [];

/** Saves the character's animations, and writes the files. It replaces another's only if the dialog has shown it. */
export async function deliver(editor: Editor, delivery: Delivery): Promise<Delivery> {
  const { file, folder } = delivery;
  if (!folder || !(await saveAll(editor, unsavedIn(editor.state)))) return delivery;
  const replacesForeign = foreignFilesIn(delivery).length > 0;
  const error = await editor
    .inTurn(() => editor.call('writeHeaders', { file, folder, replacesForeign }))
    .catch((cause: unknown) => describeError(editor, cause));
  // The next change to the moves must start from the file that now holds them, without waiting for the watcher.
  const { path = file } = activeCast(editor.state);
  await onFolderChanged(editor, { folder: folderOf(path), paths: [path], isRearranged: true });
  return { error, ...(await lookAt(editor, file, folder)) };
}
