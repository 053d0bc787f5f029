import { FileWarning } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { Fault, type FaultReport } from '#shared/basics/fault';
import { fileNameOf } from '#shared/basics/paths';
import { HOME_PANEL } from '#shared/commands/contexts';
import type { ImportPlan } from '#shared/formats/plan';
import type { Editor } from '../../core/editor';
import { focusPanel } from '../../core/focus';
import { useEditor, useTranslate } from '../../core/hooks';
import { describeError } from '../../core/notices';
import { Button } from '../../ui/buttons';
import { EmptyState } from '../../ui/EmptyState';
import { JobProgress } from '../../ui/JobProgress';
import { Modal, showModal } from '../../ui/Modal';
import { Select } from '../../ui/Select';
import { libraryPath } from '../../workspace/library';
import { Findings } from './Findings';
import { carryOut, isChosenAtFirst, writeNewFiles, type Offer } from './offers';
import { usePlan, type Question } from './use-plan';
import './import.css';

interface Answer {
  readonly plan: ImportPlan;
  readonly chosen: readonly Offer[];
}

/** Shows what the files hold, and imports what the designer then picks. */
export async function showImport(editor: Editor, question: Question): Promise<void> {
  editor.finishTyping?.();
  const answer = await showModal<Answer>(editor, (close) => <ImportDialog first={question} close={close} />);
  if (!answer) return;
  await carryOut(editor, answer.plan, answer.chosen);
  focusPanel(editor, HOME_PANEL);
}

function ImportDialog({ first, close }: { first: Question; close: (answer?: Answer) => void }) {
  const editor = useEditor();
  const t = useTranslate();
  const [question, setQuestion] = useState(first);
  const { files, againFrom } = first;
  const { preview, fault } = usePlan(question);
  /** What the designer has ticked or unticked, by path within the folder, so that it holds for another folder. */
  const [ticks, setTicks] = useState<ReadonlyMap<string, boolean>>(new Map());
  const [writing, setWriting] = useState<{ error?: string }>();
  const confirm = useRef<HTMLButtonElement>(null);
  const hasBeenRead = useRef(false);
  useEffect(() => {
    // Only the first time: later the keyboard is busy choosing a folder.
    if (preview && !hasBeenRead.current) confirm.current?.focus();
    hasBeenRead.current ||= preview !== undefined;
  }, [preview]);

  const offers = preview?.offers ?? [];
  const keyOf = ({ path }: Offer) => path.slice(preview?.folder.length);
  const chosen = offers.filter((offer) => ticks.get(keyOf(offer)) ?? isChosenAtFirst(offer));
  const choose = (picked: readonly Offer[]) =>
    setTicks(new Map(offers.map((offer) => [keyOf(offer), picked.includes(offer)])));
  const change = (changes: Partial<Question>) => {
    setWriting(undefined);
    setQuestion({ ...question, ...changes });
  };
  const accept = async () => {
    if (!preview || (writing && !writing.error)) return;
    setWriting({});
    try {
      await writeNewFiles(editor, preview, chosen);
      close({ plan: preview, chosen });
    } catch (error) {
      setWriting({ error: describeError(editor, error) });
    }
  };

  return (
    <Modal
      title={
        againFrom
          ? t('again.title', { name: againFrom })
          : t('import.title', { count: files.length, name: fileNameOf(files[0] ?? '') })
      }
      className="wide import"
      onDismiss={() => close()}
    >
      {preview ? (
        <Findings
          preview={preview}
          source={files.length === 1 ? files[0] : undefined}
          chosen={chosen}
          onChoose={choose}
        />
      ) : (
        <div className="clip-stage">
          {fault ? <Failure fault={fault} onRetry={change} /> : <JobProgress />}
        </div>
      )}
      {writing?.error && (
        <p className="field-error" role="alert">
          {writing.error}
        </p>
      )}
      <div className="import-footer">
        {againFrom ? (
          <span className="spacer muted import-promise">{t('again.keeps')}</span>
        ) : (
          <Destination
            folder={
              question.isSuggestion && preview && preview.folder !== question.folder
                ? undefined
                : question.folder
            }
            path={preview?.folder}
            onChange={(folder) => change({ folder, isSuggestion: false })}
          />
        )}
        <Button onClick={() => close()}>{t('app.cancel')}</Button>
        <Button ref={confirm} isPrimary disabled={chosen.length === 0} onClick={() => void accept()}>
          {t(againFrom ? 'command.importAgain' : 'import.confirm')}
        </Button>
      </div>
    </Modal>
  );
}

function Failure({ fault, onRetry }: { fault: FaultReport; onRetry: (changes: Partial<Question>) => void }) {
  const editor = useEditor();
  const t = useTranslate();
  const lacksImage = ['import.missingImage', 'import.networkImage'].includes(fault.cause.key);
  const chooseSheet = async () => {
    const texture = await editor.call('chooseImage', {});
    if (texture) onRetry({ texture });
  };
  return (
    <div role="alert">
      <EmptyState
        icon={FileWarning}
        title={t('import.failed')}
        body={describeError(editor, new Fault(fault))}
      >
        {lacksImage && <Button onClick={() => void chooseSheet()}>{t('command.chooseSheet')}</Button>}
        <Button onClick={() => onRetry({})}>{t('app.tryAgain')}</Button>
      </EmptyState>
    </div>
  );
}

interface DestinationProps {
  folder?: string;
  /** Where that is, once the plan has said. */
  path?: string;
  onChange: (folder?: string) => void;
}

function Destination({ folder, path = folder, onChange }: DestinationProps) {
  const editor = useEditor();
  const t = useTranslate();
  const known = [...new Set([libraryPath(editor.state), folder])].filter((each) => each !== undefined);
  const chooseOther = async () => {
    const other = await editor.call('chooseFolder', { near: folder });
    if (other) onChange(other);
  };
  return (
    <>
      <span className="muted">{t('import.into')}</span>
      <Select
        label={t('import.into')}
        value={folder}
        options={[
          ...known.map((each) => [each, fileNameOf(each) || each] as const),
          [undefined, t('import.intoBeside')],
        ]}
        onChange={onChange}
      />
      <Button onClick={() => void chooseOther()}>{t('import.otherFolder')}</Button>
      <span className="import-path ellipsis muted" data-tooltip={path}>
        <bdi>{path}</bdi>
      </span>
    </>
  );
}
