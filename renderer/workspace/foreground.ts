// Work that the designer is waiting to see goes before reading and watching the rest of a project.
import type { Editor } from '../core/editor';
import { service } from '../core/extending';

const foregroundOf = service(() => ({ done: Promise.resolve() }));

/** `work` must not wait for anything that waits for `afterForeground`. */
export async function inForeground(editor: Editor, work: () => Promise<void>): Promise<void> {
  const done = Promise.resolve().then(work);
  foregroundOf(editor).done = done.catch(() => undefined);
  await done;
}

export const afterForeground = (editor: Editor): Promise<void> => foregroundOf(editor).done;
