import { reportOf } from '#shared/basics/fault';
import { fileNameOf } from '#shared/basics/paths';
import type { ExportFormatId } from '#shared/formats/export-list';
import { needsOtherName } from '#shared/formats/export-names';
import type { Editor } from '../../core/editor';
import { showModal } from '../../ui/Modal';
import { ExportDialog, type Refused } from './ExportDialog';
import { runExport, type ExportOrder } from './exporting';
import { contentsOf, scopesOf, type Contents } from './scopes';

/**
 * Without a preset, it starts on the likeliest scope and the format of last time. If the folder that is
 * chosen does not take the sheet's name, it comes back as it was left.
 */
export async function showExport(
  editor: Editor,
  preset?: { format: ExportFormatId; scope: 'folder' | 'project' },
  refused?: Refused,
): Promise<void> {
  const subjects = await Promise.all(
    scopesOf(editor.state).map(async (scope) => ({ scope, ...(await contentsOf(editor, scope)) })),
  );
  const kind = refused?.order.scope.kind ?? preset?.scope;
  const first = kind ? (subjects.find(({ scope }) => scope.kind === kind) ?? subjects.at(-1)) : subjects[0];
  if (!first || editor.state.modals.length > 0) return;
  const answer = await showModal<[ExportOrder, Contents]>(editor, (close) => (
    <ExportDialog subjects={subjects} first={first} format={preset?.format} refused={refused} close={close} />
  ));
  if (!answer) return;
  const [order] = answer;
  await runExport(editor, ...answer).catch((error: unknown) => {
    const report = reportOf(error);
    if (!needsOtherName(order.options.format, report) || editor.state.modals.length > 0) throw error;
    return showExport(editor, undefined, { order, file: fileNameOf(report.file ?? '') });
  });
}
