// Import Again: the active animation's source, into that animation's folder.
import { Fault } from '#shared/basics/fault';
import { fileNameOf, folderOf } from '#shared/basics/paths';
import { animationOf } from '#shared/editing/animation-document';
import type { MessageKey } from '#shared/locales/message';
import { activeDocument } from '../../animation/active';
import { activeOrigin, originKeyOf, origins } from '../../animation/origins';
import type { Editor } from '../../core/editor';
import { notify } from '../../core/notices';
import { lookAgain } from './follow-origins';
import { showImport } from './ImportDialog';
import { carryOut, isChosenAtFirst, offersOf, writeNewFiles } from './offers';
import { askForPlan, type Question } from './use-plan';

/** The other warnings of a source are those that it had when it was first imported. */
const GRAVE: readonly MessageKey[] = ['again.gone', 'import.otherImage', 'import.otherSize'];

async function questionFor(editor: Editor): Promise<Question | undefined> {
  const document = activeDocument(editor.state);
  const key = originKeyOf(document);
  if (!document?.path || !key) return undefined;
  const known = activeOrigin(editor.state);
  // A folder may have got more frames a moment ago.
  const { path, files = [] } =
    (known?.path && known.files[0] === known.path ? known : await lookAgain(editor, key)) ?? {};
  const name = fileNameOf(path ?? animationOf(document).origin?.path ?? '');
  if (!path) throw Fault.of('again.notFound', { name });
  return { files: [...files], folder: folderOf(document.path), againFrom: name };
}

export async function reviewImportAgain(editor: Editor): Promise<void> {
  const question = await questionFor(editor);
  if (question) await showImport(editor, question);
}

/** At once, unless there is something that the designer must see or choose first. */
export async function importAgain(editor: Editor): Promise<void> {
  editor.finishTyping?.();
  origins.set(editor, { isImporting: true });
  const needsReview = await importIfPlain(editor).finally(() => origins.set(editor, { isImporting: false }));
  if (needsReview) await showImport(editor, needsReview);
}

async function importIfPlain(editor: Editor): Promise<Question | undefined> {
  const question = await questionFor(editor);
  const plan = question && (await askForPlan(editor, question));
  if (!plan) return undefined;
  const offers = offersOf(editor.state, plan);
  const chosen = offers.filter(isChosenAtFirst);
  const isWarned = plan.warnings.some(({ cause }) => GRAVE.includes(cause.key));
  if (isWarned || offers.some(({ cautions }) => cautions.length > 0)) return question;
  if (chosen.length === 0 && offers.length > 0) return question;
  if (chosen.length === 0) notify(editor, { key: 'again.upToDate' });
  await writeNewFiles(editor, plan, chosen);
  await carryOut(editor, plan, chosen);
  return undefined;
}
