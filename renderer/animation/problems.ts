import { checkFolder, type FileProblems } from '#shared/project/check';
import { animationDocuments, animationsIn, projectAnimationOf, settingsOf } from '#shared/project/project';
import type { Editor } from '../core/editor';
import { Slice } from '../core/extending';
import { titleOf } from '../workspace/documents';
import { activeFolder } from '../workspace/library';
import { activeDocument, activeSettings } from './active';

/** Problems are looked for once the edits pause, so that looking never slows an edit down. */
const SETTLE_MS = 150;

export const listedProblems = new Slice<{ files: readonly FileProblems[] }>({ files: [] });

/** What `keyreel check` lists for the folder, with unsaved edits counted and the active document first. */
function listProblems(editor: Editor): FileProblems[] {
  const { state } = editor;
  const [active, folder] = [activeDocument(state), activeFolder(state)];
  const listed = animationsIn(state, folder);
  const unlisted = active && !listed.some(({ id }) => id === active.id) ? [projectAnimationOf(active)] : [];
  const files = checkFolder({
    animations: [...listed, ...unlisted],
    failed: [...(folder?.entries.values() ?? [])].filter((entry) => 'fault' in entry),
    listing: folder && { ...folder, settings: settingsOf(state, folder) },
  }).filter(({ problems }) => problems.length > 0);
  const isActive = ({ documentId }: FileProblems) => active !== undefined && documentId === active.id;
  return [
    ...files
      .filter(isActive)
      .map((file) => ({ ...file, name: active ? titleOf(editor, active) : file.name })),
    ...files.filter((file) => !isActive(file)),
  ];
}

export function followProblems(editor: Editor): void {
  let timer: number | undefined;
  editor.observe(
    (state) => [
      state.activeId,
      state.folders,
      activeSettings(state),
      ...animationDocuments(state).flatMap(({ history, path, sheet }) => [
        history.present.content,
        path,
        sheet,
      ]),
    ],
    () => {
      clearTimeout(timer);
      timer = setTimeout(() => listedProblems.set(editor, { files: listProblems(editor) }), SETTLE_MS);
    },
  );
}
