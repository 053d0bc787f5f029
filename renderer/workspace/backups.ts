import { writeAnimation } from '#shared/animation/write';
import type { RecoveredDocument } from '#shared/bridge';
import { isUnsaved, type OpenDocument } from '#shared/editing/document';
import { reportOf } from '#shared/basics/fault';
import type { Editor } from '../core/editor';
import { notify } from '../core/notices';

/** Counted from the first change, not the last, so that steady editing cannot put a backup off. */
const DELAY_MS = 300;

const sameWork = (a: OpenDocument | undefined, b: OpenDocument): boolean =>
  a?.history.present.animation === b.history.present.animation &&
  a.path === b.path &&
  a.revision === b.revision;

/** Keeps a backup of every unsaved document, and of no other. */
export class Backups {
  /** The document as it was when backed up; undefined if what its backup holds is not known. */
  private readonly stored = new Map<string, OpenDocument | undefined>();
  private timer: number | undefined;
  private readonly stop: () => void;

  constructor(
    private readonly editor: Editor,
    recovered: readonly RecoveredDocument[],
  ) {
    for (const { id } of recovered) this.stored.set(id, undefined);
    this.stop = editor.observe(
      ({ documents }) => documents,
      () => (this.timer ??= setTimeout(() => this.write(), DELAY_MS)),
    );
  }

  /** For a close in which the designer has saved or given up everything. */
  async discardAll(): Promise<void> {
    this.stop();
    clearTimeout(this.timer);
    await Promise.allSettled([...this.stored.keys()].map((id) => this.editor.call('dropBackup', { id })));
  }

  private write(): void {
    const { editor, stored } = this;
    this.timer = undefined;
    const unsaved = new Map(
      editor.state.documents.filter(isUnsaved).map((document) => [document.id, document]),
    );
    for (const [id, document] of unsaved) {
      if (sameWork(stored.get(id), document)) continue;
      stored.set(id, document);
      const { path, revision, history } = document;
      editor
        .call('backUp', { id, path, revision, text: writeAnimation(history.present.animation) })
        .catch((error: unknown) => {
          notify(editor, { key: 'notice.backupFailed', params: { cause: reportOf(error).cause } }, 'error');
        });
    }
    for (const id of stored.keys()) {
      if (unsaved.has(id)) continue;
      stored.delete(id);
      void editor.call('dropBackup', { id });
    }
  }
}
