// The animations of a plan as the designer is offered them, and what accepting does.
import type { Animation } from '#shared/animation/model';
import { writeAnimation } from '#shared/animation/write';
import { folderOf, stemOf } from '#shared/basics/paths';
import type { Edit } from '#shared/editing/animation-document';
import { hasEdits, isUnsaved } from '#shared/editing/document';
import type { Review } from '#shared/formats/again/review';
import { reviewOfPlanned, updated, type ImportPlan, type PlannedAnimation } from '#shared/formats/plan';
import { applyRows, type FileRows } from '#shared/formats/table/apply';
import { describeChanges } from '#shared/formats/table/changes';
import { seemsStale } from '#shared/formats/table/doubts';
import type { Message } from '#shared/locales/message';
import { documentOf } from '#shared/project/project';
import { editTogether } from '../../animation/editing';
import { writeSheets } from '../../animation/naming-sheets';
import { openFiles, openTogether } from '../../animation/opening';
import type { Editor } from '../../core/editor';
import { notify, notifyWhile } from '../../core/notices';
import type { EditorState } from '../../core/state';
import { refreshFolder } from '../../workspace/folders';
import { library } from '../../workspace/library';
import { onFolderChanged } from '../../workspace/outside-changes';

/** A notice has room for the changes of this many animations. */
const MOST_TOLD = 3;

export interface Offer extends PlannedAnimation {
  /** What a table or a new version does to a file that exists. */
  readonly changes: readonly Message[];
  /** Why that may not be what the designer wants. */
  readonly cautions: readonly Message[];
  /** For one that is imported again. */
  readonly outcomes?: Review['outcomes'];
}

export const offersOf = (state: EditorState, { animations }: ImportPlan): Offer[] =>
  animations.map((planned): Offer => {
    const { path, animation, update } = planned;
    if (!update || !('rows' in update))
      return { ...planned, changes: [], cautions: [], ...reviewOfPlanned(planned) };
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
export const isChosenAtFirst = ({ cautions, isOptional }: Offer): boolean =>
  !isOptional && !cautions.some((caution) => caution.key === 'import.undoesEdits' || seemsStale(caution));

export const sheetsFor = ({ sheets }: ImportPlan, chosen: readonly Offer[]): ImportPlan['sheets'] =>
  sheets.filter(({ path }) => chosen.some(({ sheet }) => sheet === path));

/** Writes the new animations and their sheets, all or none. A sheet may be added to, and no other file is replaced. */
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

/** Once the new files are written. */
export async function carryOut(editor: Editor, plan: ImportPlan, chosen: readonly Offer[]): Promise<void> {
  const updates = chosen.filter(({ update }) => update);
  const news = chosen.filter(({ update }) => !update).map(({ path }) => path);
  // The grown sheets are taken in first, so that no keyframe is judged or drawn on what they were.
  for (const { path } of sheetsFor(plan, chosen).filter(({ revision }) => revision))
    await onFolderChanged(editor, { folder: folderOf(path), paths: [path], isRearranged: false });
  await followNewSheets(editor, plan, chosen);
  // The designer stays with the animation that was imported again.
  await showNewFiles(editor, news, !updates.some(({ outcomes }) => outcomes));
  await updateFiles(editor, updates);
}

async function showNewFiles(editor: Editor, paths: readonly string[], opensFirst: boolean): Promise<void> {
  const [first] = paths;
  if (!first) return;
  if (opensFirst) await openFiles(editor, [first]);
  await refreshFolder(editor, folderOf(first));
  library.set(editor, { search: '' });
  notify(editor, { key: 'import.done', params: { count: paths.length } });
}

/** Files that exist are opened and changed as one step, so that nothing on disk or in a tab is lost. */
async function updateFiles(editor: Editor, offers: readonly Offer[]): Promise<void> {
  const updates = new Map(offers.map(({ path, update }) => [path, update]));
  const edits = new Map<string, Edit>();
  for (const { id, path = '' } of await openTogether(editor, [...updates.keys()])) {
    const update = updates.get(path);
    if (update) edits.set(id, (animation) => updated(animation, update));
  }
  if (edits.size === 0) return;
  const again = offers.filter(({ outcomes }) => outcomes);
  editTogether(editor, again.length > 0 ? 'command.importAgain' : 'step.importTable', edits);
  const told = again
    .slice(0, MOST_TOLD)
    .map(
      ({ path, changes }) =>
        `${stemOf(path)}: ${changes.map((change) => editor.translate(change)).join(' ')}`,
    );
  notifyWhile(
    editor,
    [editor.translate('import.updated', { count: edits.size }), ...told].join('\n'),
    ({ documents }) => documents.some((document) => edits.has(document.id) && isUnsaved(document)),
  );
}

/** The character's other animations go along to a baked sheet, as one unsaved step, and the designer is told of it. */
async function followNewSheets(editor: Editor, plan: ImportPlan, chosen: readonly Offer[]): Promise<void> {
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
