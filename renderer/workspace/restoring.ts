import type { Startup } from '#shared/bridge';
import { createDocument, type OpenDocument } from '#shared/editing/document';
import { prefersStillness } from '../core/appearance';
import type { Editor } from '../core/editor';
import { notify, reportError } from '../core/notices';
import { documentById } from '../core/state';
import { Fault } from '#shared/basics/fault';
import { openTargets } from '../animation/opening';
import { compareWithDisk } from './outside-changes';
import { activate } from './tabs';

/** Brings back the tabs of the last run, with whatever unsaved work a crash left, then opens what was asked for. */
export async function restoreWorkspace(editor: Editor, startup: Startup): Promise<void> {
  const { workspace, recovered, targets, setAside } = startup;
  const documents: OpenDocument[] = recovered.map(({ id, animation, path, revision }) =>
    createDocument(id, animation, { path, revision, saved: undefined }),
  );
  const clean = workspace.tabs.filter(
    (tab) => !recovered.some(({ id, path }) => id === tab.id || (path && path === tab.path)),
  );
  const paths = clean.flatMap(({ path }) => path ?? []);
  for (const file of paths.length > 0 ? await editor.call('loadFiles', { paths }) : []) {
    const id = clean.find(({ path }) => path === file.path)?.id ?? crypto.randomUUID();
    if ('animation' in file) {
      documents.push(
        createDocument(id, file.animation, { path: file.path, revision: file.revision, sheet: file.sheet }),
      );
    } else if (file.fault.cause.key !== 'fault.notFound') {
      reportError(editor, new Fault(file.fault));
    }
  }

  const order = workspace.tabs.map(({ id }) => id);
  const placeOf = ({ id }: OpenDocument) => (order.includes(id) ? order.indexOf(id) : order.length);
  documents.sort((a, b) => placeOf(a) - placeOf(b));
  editor.set({ documents, libraryFolder: workspace.folder, isPlaying: !prefersStillness() });
  activate(editor, (documentById(editor.state, workspace.activeId) ?? documents[0])?.id);

  for (const { id } of recovered) void compareWithDisk(editor, id);
  if (recovered.length > 0) notify(editor, { key: 'notice.recovered', params: { count: recovered.length } });
  for (const { file = '', cause } of setAside)
    notify(editor, { key: 'notice.setAside', params: { file, cause } }, 'error');
  await openTargets(editor, targets).catch((error: unknown) => reportError(editor, error));
}

/** Stores the tabs and preferences as they change, so that they come back even after a crash. */
export function rememberWorkspace(editor: Editor): void {
  editor.observe(
    ({ documents, activeId, libraryFolder }) => [
      activeId,
      libraryFolder,
      ...documents.flatMap(({ id, path }) => [id, path]),
    ],
    () => {
      const { documents, activeId, libraryFolder: folder, hasEnded } = editor.state;
      if (hasEnded) return;
      const tabs = documents.map(({ id, path }) => ({ id, path }));
      void editor.call('saveWorkspace', { workspace: { tabs, activeId, folder } });
    },
  );
  editor.observe(
    ({ preferences }) => preferences,
    (preferences) => void editor.call('savePreferences', { preferences }),
  );
}
