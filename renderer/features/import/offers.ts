// The animations of a plan as the designer is offered them, and what accepting does.
import type { Animation } from '#shared/animation/model';
import { writeAnimation } from '#shared/animation/write';
import { folderOf } from '#shared/basics/paths';
import { animationOf, type Edit } from '#shared/editing/animation-document';
import { hasEdits } from '#shared/editing/document';
import type { ImportPlan, PlannedAnimation } from '#shared/formats/plan';
import { applyRows, type FileRows } from '#shared/formats/table/apply';
import { describeChanges } from '#shared/formats/table/changes';
import { seemsStale } from '#shared/formats/table/doubts';
import type { Message } from '#shared/locales/message';
import { animationDocuments, documentOf } from '#shared/project/project';
import { editTogether } from '../../animation/editing';
import { writeSheets } from '../../animation/naming-sheets';
import { openFiles, openTogether } from '../../animation/opening';
import type { Editor } from '../../core/editor';
import { notify } from '../../core/notices';
import type { EditorState } from '../../core/state';
import { refreshFolder } from '../../workspace/folders';
import { library } from '../../workspace/library';

export interface Offer extends PlannedAnimation {
  /** What a table does to a file that exists. */
  readonly changes: readonly Message[];
  /** Why that may not be what the designer wants. */
  readonly cautions: readonly Message[];
}

export const unsavedTexts = (state: EditorState): Record<string, string> =>
  Object.fromEntries(
    animationDocuments(state).flatMap((each) =>
      each.path && hasEdits(each) ? [[each.path, writeAnimation(animationOf(each))]] : [],
    ),
  );

export const offersOf = (state: EditorState, { animations }: ImportPlan): Offer[] =>
  animations.map((planned): Offer => {
    const { path, animation, update } = planned;
    if (!update) return { ...planned, changes: [], cautions: [] };
    const changes = describeChanges(update.before, animation);
    const document = documentOf(state, { path });
    if (!document || !hasEdits(document)) return { ...planned, changes, cautions: update.doubts };
    const isStale = document.saved && leavesAlone(update.rows, document.saved);
    return {
      ...planned,
      changes,
      cautions: isStale ? [{ key: 'import.undoesEdits' }] : [...update.doubts, { key: 'import.overEdits' }],
    };
  });

const leavesAlone = (rows: FileRows, saved: Animation): boolean =>
  rows.frames.length === saved.keyframes.length && applyRows(saved, rows) === saved;

/** Rows that nobody touched in the spreadsheet must not take back what was done here since. */
export const isChosenAtFirst = ({ cautions }: Offer): boolean =>
  !cautions.some((caution) => caution.key === 'import.undoesEdits' || seemsStale(caution));

export const sheetsFor = ({ sheets }: ImportPlan, chosen: readonly Offer[]): ImportPlan['sheets'] =>
  sheets.filter(({ path }) => chosen.some(({ sheet }) => sheet === path));

/** Writes the new animations and their sheets, all or none. No file is replaced. */
export async function writeNewFiles(
  editor: Editor,
  plan: ImportPlan,
  chosen: readonly Offer[],
): Promise<void> {
  const files = [
    ...sheetsFor(plan, chosen).map(({ path, png }) => ({ path, content: new Uint8Array(png) })),
    ...chosen.flatMap(({ path, animation, update }) =>
      update ? [] : { path, content: writeAnimation(animation) },
    ),
  ];
  if (files.length > 0) await editor.inTurn(() => editor.call('writeImport', { files }));
}

export async function showNewFiles(editor: Editor, chosen: readonly Offer[]): Promise<void> {
  const paths = chosen.flatMap(({ path, update }) => (update ? [] : path));
  const [first] = paths;
  if (!first) return;
  await openFiles(editor, [first]);
  await refreshFolder(editor, folderOf(first));
  library.set(editor, { search: '' });
  notify(editor, { key: 'import.done', params: { count: paths.length } });
}

/** Files that exist are opened and changed as one step, so that nothing on disk or in a tab is lost. */
export async function updateFiles(editor: Editor, chosen: readonly Offer[]): Promise<void> {
  const rowsByPath = new Map(chosen.flatMap(({ path, update }) => (update ? [[path, update.rows]] : [])));
  const edits = new Map<string, Edit>();
  for (const { id, path = '' } of await openTogether(editor, [...rowsByPath.keys()])) {
    const rows = rowsByPath.get(path);
    if (rows) edits.set(id, (animation) => applyRows(animation, rows));
  }
  if (edits.size === 0) return;
  editTogether(editor, 'step.importTable', edits);
  notify(editor, { key: 'import.updated', params: { count: edits.size } });
}

/** The character's other animations go along to a baked sheet, as one unsaved step, and the designer is told of it. */
export async function followNewSheets(
  editor: Editor,
  plan: ImportPlan,
  chosen: readonly Offer[],
): Promise<void> {
  const isWritten = ({ sheet }: { sheet: string }) => chosen.some((offer) => offer.sheet === sheet);
  const sheets = new Map(plan.followers.filter(isWritten).map(({ path, sheet }) => [path, sheet]));
  const documents = await openTogether(editor, [...sheets.keys()]);
  if (documents.length > 0)
    await writeSheets(
      editor,
      documents.map((each) => [each, sheets.get(each.path ?? '') ?? '']),
    );
  for (const { message } of plan.notices.filter(isWritten)) notify(editor, message, 'warning');
}
