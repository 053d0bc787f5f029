import { Folder } from 'lucide-react';
import { useState } from 'react';
import { fileNameOf } from '#shared/basics/paths';
import { headerStemOf } from '#shared/formats/cpp/identifiers';
import { linesToPaste } from '#shared/formats/cpp/paste-lines';
import { activeCast } from '../../animation/cast';
import type { Editor } from '../../core/editor';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { Button } from '../../ui/buttons';
import { Note } from '../../ui/dialog-parts';
import { Modal, showModal } from '../../ui/Modal';
import { characterFileOf } from './character';
import { chooseFolder, deliver, foreignFilesIn, propose, unsavedIn, type Delivery } from './delivery';
import { FileList } from './FileList';
import { LinesToPaste } from './LinesToPaste';
import './use-in-game.css';

export async function showUseInGame(editor: Editor): Promise<void> {
  const file = characterFileOf(editor.state);
  const first = file && (await propose(editor, file));
  if (!first || editor.state.modals.length > 0) return;
  await showModal(editor, (close) => <UseInGameDialog first={first} close={() => close()} />);
}

/** The one thing that is left to do. */
function nextStepOf(delivery: Delivery, hasUnsaved: boolean) {
  if (!delivery.folder) return 'choose';
  if (foreignFilesIn(delivery).length > 0) return 'replace';
  if (hasUnsaved) return 'saveAndWrite';
  return delivery.status?.files.every(({ state }) => state === 'current') ? 'done' : 'write';
}

function UseInGameDialog({ first, close }: { first: Delivery; close: () => void }) {
  const editor = useEditor();
  const t = useTranslate();
  const [delivery, setDelivery] = useState(first);
  const [isBusy, setBusy] = useState(false);
  const { owner, character } = useEditorState(activeCast);
  const unsaved = useEditorState((state) => unsavedIn(state).map(({ path = '' }) => fileNameOf(path)));
  const { folder, status, error } = delivery;
  const [name, foreign] = [owner?.name ?? '', foreignFilesIn(delivery).map(fileNameOf)];
  const next = nextStepOf(delivery, unsaved.length > 0);
  const hasStale = status?.files.some(({ state }) => state === 'stale');

  const run = (step: typeof deliver) => () => {
    if (isBusy) return;
    setBusy(true);
    void step(editor, delivery)
      .then(setDelivery)
      .finally(() => setBusy(false));
  };

  return (
    <Modal title={t('headers.title', { name })} className="wide use-in-game" onDismiss={close}>
      <div className="use-in-game-body">
        <section className="use-in-game-side" aria-label={t('headers.add')} tabIndex={0}>
          <header>
            <h3>{t('headers.add')}</h3>
            {folder && (
              <Button look="quiet" aria-label={t('headers.changeFolder')} onClick={run(chooseFolder)}>
                {t('headers.change')}
              </Button>
            )}
          </header>
          {folder ? (
            <p className="header-folder" data-tooltip={folder}>
              <Folder />
              <span className="ellipsis">
                <bdi>{folder}</bdi>
              </span>
            </p>
          ) : (
            <p className="modal-body">{t('headers.noFolder')}</p>
          )}
          {error && <Note severity="error">{error}</Note>}
          {foreign[0] && <Note severity="warning">{t('headers.foreign', { name: foreign.join(', ') })}</Note>}
          {unsaved[0] && (
            <Note severity="warning">
              {t('headers.unsaved', { name: unsaved[0], count: unsaved.length })}
            </Note>
          )}
          {status && <FileList files={status.files} />}
          {status?.warnings.map((warning) => (
            <Note key={warning.key} severity="warning">
              {t(warning)}
            </Note>
          ))}
          {status && (
            <p className="modal-body" data-tooltip={status.start}>
              {t('headers.runFrom', { folder: fileNameOf(status.start) || status.start })}
            </p>
          )}
        </section>
        <LinesToPaste lines={status?.lines ?? linesToPaste(headerStemOf(name), character)} />
      </div>
      <div className="actions">
        <p className="muted" role="status">
          {next === 'done' ? t('headers.followsSaves') : hasStale && t('headers.outOfDate')}
        </p>
        <span className="spacer" />
        {next !== 'done' && <Button onClick={close}>{t('app.cancel')}</Button>}
        <Button
          isPrimary
          data-autofocus
          isUnavailable={isBusy}
          onClick={next === 'done' ? close : run(next === 'choose' ? chooseFolder : deliver)}
        >
          {t(`headers.next.${next}`)}
        </Button>
      </div>
    </Modal>
  );
}
