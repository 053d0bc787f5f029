import { artistSheetOf } from '#shared/animation/baked';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { writeAnimation } from '#shared/animation/write';
import { reportOf } from '#shared/basics/fault';
import { fileNameOf, folderOf } from '#shared/basics/paths';
import { exportsOneFile } from '#shared/formats/export-list';
import type { ExportOptions, ExportPlace, ExportResult } from '#shared/formats/requests';
import { awaitsBake } from '#shared/project/project';
import type { Editor } from '../../core/editor';
import { Slice } from '../../core/extending';
import { runJob } from '../../core/jobs';
import { notify } from '../../core/notices';
import { ask } from '../../ui/ask';
import { Button } from '../../ui/buttons';
import { Modal, showModal } from '../../ui/Modal';
import { Warnings } from '../../ui/Warnings';
import { contentsOf, fitFor, rootOf, type Contents, type Scope } from './scopes';

/** All that it takes to do an export, or to do it again. */
export interface ExportOrder {
  readonly scope: Scope;
  readonly options: ExportOptions;
  /** Of the sheet, for a format that packs one. */
  readonly name?: string;
  /** The designer's own text for it, which the dialog starts with next time. */
  readonly typedName?: string;
  readonly place: ExportPlace;
  /** The files that may be replaced without asking, for as long as they hold these revisions. */
  readonly replaces: Record<string, string>;
  /** The losses that the designer has been told of. */
  readonly told: readonly string[];
}

export const lastExport = new Slice<{ order?: ExportOrder }>({});

/** Resolves to false if there is no export to repeat, or it no longer fits its place. */
export async function exportAgain(editor: Editor): Promise<boolean> {
  const { order } = lastExport.of(editor.state);
  if (!order) return false;
  const { format } = order.options;
  const contents = fitFor(format, await contentsOf(editor, order.scope));
  const count = contents.items.length;
  if (count === 0 || exportsOneFile(format, count) === order.place.isFolder) return false;
  await runExport(editor, order, contents);
  return true;
}

/** Runs behind the window, with its progress in the status bar. */
export async function runExport(
  editor: Editor,
  order: ExportOrder,
  { items, leftOut, unreadable }: Contents,
): Promise<void> {
  const { scope, options, name, place } = order;
  const request = {
    items: items.map((item) => ({
      text: writeAnimation(item.animation),
      path: item.path,
      sheet: foundSheet(item)?.path,
      source: awaitsBake(item) ? artistSheetOf(item, item.animation)?.path : undefined,
    })),
    options: { ...options, name },
    out: place.path,
    unreadable: [...unreadable],
    root: rootOf(scope),
  };
  const attempt = (replace: true | ExportOrder['replaces']) =>
    runJob(editor, 'export.running', (job) => editor.call('runExport', { ...request, job, replace }));
  const result = await attempt(order.replaces).catch(async (error: unknown) =>
    (await mayReplace(editor, error, options)) ? attempt(true) : undefined,
  );
  if (!result) return;

  const losses = [...leftOut, ...result.losses].map((loss) => editor.translate(loss));
  lastExport.set(editor, {
    order: { ...order, replaces: { ...order.replaces, ...result.revisions }, told: losses },
  });
  await announce(
    editor,
    result,
    losses.filter((loss) => !order.told.includes(loss)),
  );
}

/** Asks, if files were in the way. Any other error is thrown on. */
async function mayReplace(editor: Editor, error: unknown, { format }: ExportOptions): Promise<boolean> {
  const { cause, file = '' } = reportOf(error);
  const isEdited = cause.key === 'fault.changedOnDisk';
  if (!isEdited && cause.key !== 'fault.exists') throw error;
  const params = { count: 1, ...cause.params, name: fileNameOf(file), folder: folderOf(file) };
  const body = editor.translate(isEdited ? 'export.editedBody' : 'export.replaceBody', params);
  const answer = await ask(editor, {
    title: editor.translate('export.replaceTitle', params),
    body: format === 'png' ? `${body} ${editor.translate('export.removesOldFrames')}` : body,
    choices: ['export.replace'],
  });
  return answer !== undefined;
}

/** Some losses show only in the pixels, and so only now. They stay on screen until they have been read. */
async function announce(
  editor: Editor,
  { files, removed }: ExportResult,
  news: readonly string[],
): Promise<void> {
  const t = editor.translate;
  const [first = ''] = files;
  const written = t('export.done', { count: files.length, name: fileNameOf(first), folder: folderOf(first) });
  const done = removed.length > 0 ? `${written} ${t('export.removed', { count: removed.length })}` : written;
  if (news.length === 0) return notify(editor, done);
  await showModal(editor, (close) => (
    <Modal title={t('export.doneWithLosses')} onDismiss={() => close()}>
      <p className="modal-body">{done}</p>
      <Warnings label={t('export.losses')} texts={news} />
      <div className="actions">
        <Button isPrimary data-autofocus onClick={() => close()}>
          {t('app.close')}
        </Button>
      </div>
    </Modal>
  ));
}
