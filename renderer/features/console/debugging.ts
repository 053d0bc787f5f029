import type { Editor } from '../../core/editor';
import { Slice } from '../../core/extending';
import { closing } from '../../workspace/closing';
import { library } from '../../workspace/library';
import { whenSurveyed } from '../../workspace/surveys';

/** Once `isOn`, it stays so until the exit, where leaks are reported. */
export const debugging = new Slice({ isOn: false, showsConsole: false });

/** From the moment that debug mode begins, the terminal gets the log, starting with what it has missed. */
export function mirrorLog(editor: Editor): void {
  const mirror = (lines: readonly string[]) => void editor.call('log', { lines: [...lines] });
  editor.observe(
    (state) => debugging.of(state).isOn,
    (isDebugging) => {
      if (!isDebugging) return;
      mirror(editor.log.lines.map(({ text }) => text));
      editor.log.listen(({ text }) => mirror([text]));
    },
  );
}

/** Closes everything as a designer would, so that whatever is still held can only be a leak. */
export async function reportLeaks(editor: Editor): Promise<void> {
  if (!debugging.of(editor.state).isOn) return;
  closing.set(editor, { hasEnded: true });
  editor.set({ documents: [], activeId: undefined });
  library.set(editor, { folder: undefined });
  await whenSurveyed(editor);
  editor.unmount();
  await editor.call('reportLeaks', { lines: editor.ledger.describeLeaks() });
}
