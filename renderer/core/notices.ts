import { describeFault, reportOf } from '#shared/basics/fault';
import { fileNameOf } from '#shared/basics/paths';
import type { Message } from '#shared/locales/message';
import type { Editor } from './editor';
import type { Notice } from './state';

const INFO_LIFETIME_MS = 8_000;
const MOST_NOTICES = 4;

export const dismiss = (editor: Editor, id: string): void =>
  editor.set({ notices: editor.state.notices.filter((notice) => notice.id !== id) });

/** A warning or an error stays until it is dismissed. A notice replaces an earlier one on its topic. */
export function notify(
  editor: Editor,
  message: Message | string,
  tone: Notice['tone'] = 'info',
  topic?: string,
): void {
  const text = typeof message === 'string' ? message : editor.translate(message);
  const notice = { id: crypto.randomUUID(), tone, text, topic: topic ?? text };
  editor.log.write(text, tone === 'error');
  const others = editor.state.notices.filter((other) => other.topic !== notice.topic);
  editor.set({ notices: [...others, notice].slice(-MOST_NOTICES) });
  if (tone === 'info') setTimeout(() => dismiss(editor, notice.id), INFO_LIFETIME_MS);
}

export function describeError(editor: Editor, error: unknown): string {
  const report = reportOf(error);
  if (report.cause.key === 'fault.unexpected') console.error(error);
  return describeFault({ ...report, file: report.file && fileNameOf(report.file) }, editor.translate);
}

export const reportError = (editor: Editor, error: unknown): void =>
  notify(editor, describeError(editor, error), 'error');
