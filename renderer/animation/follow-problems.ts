import type { Animation } from '#shared/animation/model';
import { findProblems, type Circumstances } from '#shared/animation/problems/find';
import { faultProblem, type Problem } from '#shared/animation/problems/problem';
import type { OpenDocument } from '#shared/editing/document';
import { fileNameOf, findNamesakes, stemOf } from '#shared/basics/paths';
import { FOLDER_SETTINGS_FILE } from '#shared/project/folder-settings';
import { findBindingProblems } from '#shared/character/problems';
import type { Editor } from '../core/editor';
import { activeDocument, activeFolder, type FileProblems } from '../core/state';
import { animationsOf } from '../workspace/folders';
import { titleOf } from '../workspace/tabs';

/** Problems are looked for once the edits pause, so that looking never slows an edit down. */
const SETTLE_MS = 150;

const found = new WeakMap<Animation, Circumstances & { problems: Problem[] }>();

function problemsOf(animation: Animation, circumstances: Circumstances): Problem[] {
  const { sheet, fileStem, namesake } = circumstances;
  const known = found.get(animation);
  if (known && known.sheet === sheet && known.fileStem === fileStem && known.namesake === namesake) {
    return known.problems;
  }
  const problems = findProblems(animation, circumstances);
  found.set(animation, { ...circumstances, problems });
  return problems;
}

/** What `keyreel check` lists for the folder, with unsaved edits counted and the active document first. */
function listProblems(editor: Editor): FileProblems[] {
  const { state } = editor;
  const [active, folder] = [activeDocument(state), activeFolder(state)];
  const animations = animationsOf(state, folder);
  const namesakes = findNamesakes(animations.map(({ path, animation }) => ({ path, name: animation.name })));
  const check = ({
    path,
    animation,
    sheet,
  }: Pick<OpenDocument, 'path' | 'sheet'> & { animation: Animation }) =>
    problemsOf(animation, { sheet, fileStem: path && stemOf(path), namesake: namesakes.get(path ?? '') });

  const files: FileProblems[] = [];
  if (active) {
    const problems = check({ ...active, animation: active.history.present.animation });
    files.push({ name: titleOf(editor, active), path: active.path, documentId: active.id, problems });
  }
  if (folder) {
    const problems = folder.settingsFault
      ? [faultProblem('broken-folder-settings', folder.settingsFault)]
      : findBindingProblems(folder.settings.playtest, folder.files);
    files.push({ name: FOLDER_SETTINGS_FILE, problems });
  }
  for (const [path, entry] of folder?.entries ?? []) {
    if (!('fault' in entry) || entry.isOtherXml) continue;
    files.push({ name: fileNameOf(path), path, problems: [faultProblem('unreadable', entry.fault)] });
  }
  for (const each of animations) {
    if (each.path !== active?.path)
      files.push({ name: fileNameOf(each.path), path: each.path, problems: check(each) });
  }
  return files.filter(({ problems }) => problems.length > 0);
}

export function followProblems(editor: Editor): void {
  let timer: number | undefined;
  editor.observe(
    ({ documents, activeId, folders }) => [
      activeId,
      folders,
      ...documents.flatMap(({ history, path, sheet }) => [history.present.animation, path, sheet]),
    ],
    () => {
      clearTimeout(timer);
      timer = setTimeout(() => editor.set({ problems: listProblems(editor) }), SETTLE_MS);
    },
  );
}
