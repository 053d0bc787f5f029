import { Folder } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import { reportOf } from '#shared/basics/fault';
import { fileNameOf } from '#shared/basics/paths';
import { HOME_PANEL } from '#shared/commands/contexts';
import { transport } from '../../animation/playback';
import { sheetsOf, useSheet } from '../../canvas/sheet-cache';
import { runCommand } from '../../core/commands';
import type { Editor } from '../../core/editor';
import { focusPanel } from '../../core/focus';
import { useEditorState, useTranslate } from '../../core/hooks';
import { describeError } from '../../core/notices';
import { useContextWhileShown } from '../../core/use-command';
import { ask } from '../../ui/ask';
import { Button } from '../../ui/buttons';
import { JobProgress } from '../../ui/JobProgress';
import { Modal, showModal } from '../../ui/Modal';
import { titleOf } from '../../workspace/documents';
import { AnimationList } from './AnimationList';
import { BackgroundSection } from './BackgroundSection';
import { eyedropperContext, slicerCommands } from './commands';
import { CutSection } from './CutSection';
import {
  addPicks,
  chooseFolder,
  countToCreate,
  createAnimations,
  documentOnSheet,
  drawByHand,
} from './outcomes';
import { SlicePainter } from './slice-painter';
import { Slicer } from './slicer';
import { SliceStage } from './SliceStage';
import { hasHandwork, type SliceSource } from './state';
import { useSliceState } from './use-slice-state';
import './slice.css';

/** Resolves to whether anything came of it. */
export async function showSlicer(editor: Editor, source: SliceSource): Promise<boolean> {
  const slicer = new Slicer(editor, source);
  await slicer.start();
  // The view covers the window, so nothing need play behind it.
  const [{ isPlaying }, { activeId }] = [transport.of(editor.state), editor.state];
  transport.set(editor, { isPlaying: false });
  const isDone = await showModal<boolean>(editor, (close) => <SliceView slicer={slicer} close={close} />);
  slicer.stop();
  if (editor.state.activeId === activeId) transport.set(editor, { isPlaying });
  // Once the dialog has given the keyboard back.
  if (isDone) setTimeout(() => focusPanel(editor, HOME_PANEL));
  return isDone ?? false;
}

function SliceView({ slicer, close }: { slicer: Slicer; close: (isDone?: boolean) => void }) {
  const { editor, image } = slicer;
  const t = useTranslate();
  const [painter] = useState(() => new SlicePainter(slicer));
  const state = useSliceState(slicer, (all) => all);
  useSheet(slicer.plainSheetKey);
  useSheet(slicer.keyedSheetKey);
  const { sheet } = slicer;
  const damage = useEditorState(() => sheetsOf(editor).errorOf(slicer.plainSheetKey));
  const [failure, setFailure] = useState<string>();
  const isFinishing = useRef(false);
  const createButton = useRef<HTMLButtonElement>(null);

  const finish = (outcome: (slicer: Slicer) => Promise<boolean>) => {
    if (isFinishing.current) return;
    isFinishing.current = true;
    editor.finishTyping?.();
    slicer
      .settled()
      .then(async () => !slicer.isStopped && (await outcome(slicer)) && close(true))
      .catch((error: unknown) => setFailure(describeError(editor, error)))
      .finally(() => (isFinishing.current = false));
  };
  const dismiss = async () => {
    const question = { title: t('slice.discardTitle'), body: t('slice.discardBody') };
    if (!hasHandwork(slicer.state) || (await ask(editor, { ...question, choices: ['slice.discard'] })))
      close();
  };
  // These two use nothing that changes from one render to the next.
  const [commands] = useState(() =>
    slicerCommands(painter, { create: () => finish(createAnimations), dismiss: () => void dismiss() }),
  );
  useContextWhileShown(damage === undefined ? commands : undefined);
  useContextWhileShown(
    useMemo(
      () => (state.isPickingColor ? eyedropperContext(slicer) : undefined),
      [slicer, state.isPickingColor],
    ),
  );

  const name = fileNameOf(image);
  if (damage !== undefined) {
    const openAnother = () => {
      close();
      runCommand(editor, 'open');
    };
    return (
      <Modal key="damaged" title={t('slice.unreadable', { name })} onDismiss={close}>
        <p className="modal-body" role="alert">
          {t(reportOf(damage).cause)}
        </p>
        <div className="actions">
          <Button onClick={() => close()}>{t('app.close')}</Button>
          <Button isPrimary data-autofocus onClick={openAnother}>
            {t('slice.openAnother')}
          </Button>
        </div>
      </Modal>
    );
  }

  const target = state.grouping === 'picked' && state.picked.length > 0 ? documentOnSheet(slicer) : undefined;
  const count = countToCreate(state);
  return (
    <Modal title={t('slice.title', { name })} className="slice" onDismiss={() => void dismiss()}>
      <div className="slice-body">
        <div className="slice-side slice-settings">
          {sheet && <CutSection slicer={slicer} sheet={sheet.original} />}
          {sheet && <BackgroundSection slicer={slicer} image={sheet.original} />}
        </div>
        <SliceStage painter={painter} />
        <AnimationList slicer={slicer} image={sheet?.keyed} onNamed={() => createButton.current?.focus()} />
        <div className="actions">
          <Button look="quiet" data-tooltip={state.folder} onClick={() => void chooseFolder(slicer)}>
            <Folder />
            {state.folder ? t('slice.saveIn', { folder: fileNameOf(state.folder) }) : t('slice.chooseFolder')}
          </Button>
          <JobProgress />
          <p className="spacer severity-error" role="alert">
            {failure}
          </p>
          <Button onClick={() => void dismiss()}>{t('app.cancel')}</Button>
          {target ? (
            <Button onClick={() => finish(addPicks)}>
              {t('slice.addTo', { name: titleOf(editor, target) })}
            </Button>
          ) : (
            <Button data-tooltip={t('slice.byHandTip')} onClick={() => finish(drawByHand)}>
              {t('slice.byHand')}
            </Button>
          )}
          <Button
            ref={createButton}
            isPrimary
            disabled={count === 0}
            onClick={() => finish(createAnimations)}
          >
            {t('slice.create', { count: Math.max(count, 1) })}
          </Button>
        </div>
      </div>
    </Modal>
  );
}
