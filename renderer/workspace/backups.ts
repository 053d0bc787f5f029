import { reportOf } from '#shared/basics/fault';
import type { RecoveredDocument } from '#shared/bridge';
import { isUnsaved, type OpenDocument } from '#shared/editing/document';
import type { Editor } from '../core/editor';
import { notify } from '../core/notices';

/** Counted from the first change, not the last, so that steady editing cannot put a backup off. */
const DELAY_MS = 300;

const sameWork = (a: OpenDocument | undefined, b: OpenDocument): boolean =>
  a !== undefined &&
  a.history.present.content === b.history.present.content &&
  a.path === b.path &&
  a.revision === b.revision;

/** A companion with no file belongs to a view, and ends with that. */
const needsBackup = (document: OpenDocument): boolean =>
  isUnsaved(document) && !(document.kind.companion && !document.path);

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
      (documents) => {
        if (documents.some((document) => this.isOlderThanFile(document))) this.write();
        else this.timer ??= setTimeout(() => this.write(), DELAY_MS);
      },
    );
  }

  /** For a close in which the designer has saved or given up everything. */
  async discardAll(): Promise<void> {
    this.stop();
    clearTimeout(this.timer);
    await Promise.allSettled([...this.stored.keys()].map((id) => this.editor.call('dropBackup', { id })));
  }

  /** Such a backup must not wait its turn: a crash would bring it back in place of what was just saved. */
  private isOlderThanFile({ id, revision }: OpenDocument): boolean {
    const backedUp = this.stored.get(id);
    return backedUp !== undefined && backedUp.revision !== revision;
  }

  private write(): void {
    const { editor, stored } = this;
    clearTimeout(this.timer);
    this.timer = undefined;
    const unsaved = new Map(
      editor.state.documents.filter(needsBackup).map((document) => [document.id, document]),
    );
    for (const [id, document] of unsaved) {
      if (sameWork(stored.get(id), document)) continue;
      stored.set(id, document);
      const { kind, path, revision, history } = document;
      editor
        .call('backUp', { id, path, revision, text: kind.write(history.present.content) })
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
