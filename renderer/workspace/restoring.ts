import { Fault } from '#shared/basics/fault';
import type { Startup } from '#shared/bridge';
import { createDocument, hasEdits, type OpenDocument } from '#shared/editing/document';
import { kindOf } from '#shared/project/kinds';
import { documentById } from '#shared/project/project';
import type { Editor } from '../core/editor';
import { notify, reportError } from '../core/notices';
import type { EditorState } from '../core/state';
import { closing } from './closing';
import { documentOfFile, tabsOf } from './documents';
import { library, libraryGame, libraryPath } from './library';
import { compareWithDisk } from './outside-changes';
import { adoptSurvey } from './surveys';
import { activate } from './tabs';

/** Brings back the tabs of the last run, with whatever unsaved work a crash left. */
export async function restoreWorkspace(editor: Editor, startup: Startup): Promise<void> {
  const { workspace, recovered, setAside } = startup;
  const documents: OpenDocument[] = recovered.map(({ id, content, path, revision }) =>
    createDocument(kindOf(path), id, content, { path, revision, saved: undefined }),
  );
  const clean = workspace.tabs.filter(
    (tab) => !recovered.some(({ id, path }) => id === tab.id || (path && path === tab.path)),
  );
  const paths = clean.flatMap(({ path }) => path ?? []);
  for (const file of paths.length > 0 ? await editor.call('loadDocuments', { paths }) : []) {
    const id = clean.find(({ path }) => path === file.path)?.id;
    if ('content' in file) {
      documents.push(documentOfFile(file, id));
    } else if (file.fault.cause.key !== 'fault.notFound') {
      reportError(editor, new Fault(file.fault));
    }
  }

  const order = workspace.tabs.map(({ id }) => id);
  const placeOf = ({ id }: OpenDocument) => (order.includes(id) ? order.indexOf(id) : order.length);
  documents.sort((a, b) => placeOf(a) - placeOf(b));
  editor.set({ documents });
  if (workspace.root)
    adoptSurvey(editor, await editor.call('survey', { folder: workspace.root, isOpened: true }));
  library.set(editor, { folder: workspace.folder, root: workspace.root });
  activate(editor, (documentById(editor.state, workspace.activeId) ?? tabsOf(editor.state)[0])?.id);

  for (const { id } of recovered) void compareWithDisk(editor, id);
  const count = tabsOf(editor.state).filter(hasEdits).length;
  if (count > 0) notify(editor, { key: 'notice.recovered', params: { count } });
  for (const { file = '', cause } of setAside)
    notify(editor, { key: 'notice.setAside', params: { file, cause } }, 'error');
}

/** A game's root is found again from any of its folders. */
function openedRoot(state: EditorState): string | undefined {
  const game = libraryGame(state);
  return game?.kind === 'tree' ? game.root : undefined;
}

/** Stores the tabs and preferences as they change, so that they come back even after a crash. */
export function rememberWorkspace(editor: Editor): void {
  editor.observe(
    (state) => [
      state.activeId,
      libraryPath(state),
      openedRoot(state),
      ...tabsOf(state).flatMap(({ id, path }) => [id, path]),
    ],
    () => {
      const { state } = editor;
      if (closing.of(state).hasEnded) return;
      const [activeId, folder] = [state.activeId, libraryPath(state)];
      const tabs = tabsOf(state).map(({ id, path }) => ({ id, path }));
      void editor.call('saveWorkspace', { workspace: { tabs, activeId, folder, root: openedRoot(state) } });
    },
  );
  editor.observe(
    ({ preferences }) => preferences,
    (preferences) => void editor.call('savePreferences', { preferences }),
  );
}
