import { describeFault, reportOf } from '#shared/basics/fault';
import { fileNameOf } from '#shared/basics/paths';
import type { Message } from '#shared/locales/message';
import type { Editor } from './editor';
import type { EditorState, Notice } from './state';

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

/** For a notice that stops being true, such as one about unsaved work. It goes as soon as `isTrue` does not hold. */
export function notifyWhile(
  editor: Editor,
  message: Message | string,
  isTrue: (state: EditorState) => boolean,
): void {
  notify(editor, message);
  const id = editor.state.notices.at(-1)?.id ?? '';
  void editor
    .until((state) => !isTrue(state) || !state.notices.some((notice) => notice.id === id))
    .then(() => dismiss(editor, id));
}

export function describeError(editor: Editor, error: unknown): string {
  const report = reportOf(error);
  if (report.cause.key === 'fault.unexpected') console.error(error);
  return describeFault({ ...report, file: report.file && fileNameOf(report.file) }, editor.translate);
}

export const reportError = (editor: Editor, error: unknown): void =>
  notify(editor, describeError(editor, error), 'error');
