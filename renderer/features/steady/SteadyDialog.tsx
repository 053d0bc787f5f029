import { useEffect, useMemo, useState } from 'react';
import { reportOf } from '#shared/basics/fault';
import type { Message } from '#shared/locales/message';
import { nameOf } from '#shared/project/project';
import { changesNothing, planSteady, type SteadyPlan, type Subject } from '#shared/project/steady';
import { ANCHORS, type Anchor } from '#shared/sheet/steady/result';
import type { Editor } from '../../core/editor';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { LatestJob } from '../../core/latest-job';
import { Button } from '../../ui/buttons';
import { Note, Segmented } from '../../ui/dialog-parts';
import { JobProgress } from '../../ui/JobProgress';
import { Modal, showModal } from '../../ui/Modal';
import { Select } from '../../ui/Select';
import { readEverything } from '../../workspace/surveys';
import { applySteady } from './apply';
import { Comparison } from './Comparison';
import { canBeSteadied, scopesIn, setsPivots, type Scope } from './scope';
import { Verdict } from './Verdict';
import './steady.css';

export async function showSteady(editor: Editor): Promise<void> {
  await readEverything(editor);
  const [first, ...wider] = scopesIn(editor.state);
  if (!first) return;
  const plans = await showModal<SteadyPlan[]>(editor, (close) => (
    <SteadyDialog scopes={[first, ...wider]} close={close} />
  ));
  if (plans) await applySteady(editor, plans);
}

interface Props {
  scopes: readonly [Scope, ...Scope[]];
  close: (plans?: SteadyPlan[]) => void;
}

function usePlans(subjects: readonly Subject[], anchor: Anchor, byPivots: boolean) {
  const editor = useEditor();
  const [tries, setTries] = useState(0);
  const question = useMemo(
    () => ({ subjects, anchor, byPivots, tries }),
    [subjects, anchor, byPivots, tries],
  );
  const [answer, setAnswer] = useState<{ question: unknown; plans?: SteadyPlan[]; fault?: Message }>();
  useEffect(() => {
    const planning = new LatestJob(editor, 'steady.working');
    planning.start(
      (job) =>
        planSteady(question.subjects, (request) =>
          editor.call('steadyOnImage', {
            ...request,
            job,
            anchor: question.anchor,
            byPivots: question.byPivots,
          }),
        ),
      (plans) => setAnswer({ question, plans }),
      (error) => setAnswer({ question, fault: reportOf(error).cause }),
    );
    return () => planning.stop();
  }, [editor, question]);
  const { plans, fault } = answer?.question === question ? answer : {};
  return { plans, fault, retry: () => setTries(tries + 1) };
}

function SteadyDialog({ scopes, close }: Props) {
  const t = useTranslate();
  const [kind, setKind] = useState(scopes[0].kind);
  const [anchor, setAnchor] = useState<Anchor>('feet');
  const [chosen, setChosen] = useState(0);
  const scope = scopes.find((each) => each.kind === kind) ?? scopes[0];
  const subjects = useMemo(() => scope.subjects.filter(canBeSteadied), [scope]);
  const leftOut = scope.subjects.filter((subject) => !canBeSteadied(subject));
  const byPivots = useEditorState((state) => subjects.every((each) => setsPivots(state, each)));
  // Such a game holds pivots still by itself.
  const anchors = ANCHORS.filter((each) => !byPivots || each !== 'pivot' || each === anchor);
  const { plans, fault, retry } = usePlans(subjects, anchor, byPivots);

  const shown = subjects[chosen] ?? subjects[0];
  const isReady = plans !== undefined && !plans.every(changesNothing);

  return (
    <Modal title={t('steady.title')} className="steady" onDismiss={() => close()}>
      {shown && (
        <Comparison
          byPivots={byPivots}
          subject={shown}
          plan={plans?.find((plan) => plan.subjects.includes(shown))}
        />
      )}
      <div className="form">
        <span className="form-label">{t('steady.scope')}</span>
        <div className="steady-line">
          <Segmented
            label={t('steady.scope')}
            value={kind}
            options={scopes.map((each) => [each.kind, t(`steady.scope.${each.kind}`, { count: each.count })])}
            onChange={setKind}
          />
          {subjects.length > 1 && (
            <Select
              label={t('steady.shown')}
              value={chosen}
              options={subjects.map((subject, index) => [index, t('steady.show', { name: nameOf(subject) })])}
              onChange={setChosen}
            />
          )}
        </div>
        <span className="form-label">{t('steady.anchor')}</span>
        <div className="steady-line">
          <Segmented
            label={t('steady.anchor')}
            value={anchor}
            options={anchors.map((each) => [each, t(`steady.anchor.${each}`)])}
            onChange={setAnchor}
          />
          <p className="muted">{t(`steady.about.${anchor}`)}</p>
        </div>
      </div>

      <div className="steady-notes">
        {fault && (
          <Note severity="error">
            {t(fault)}
            {fault.key === 'fault.cancelled' && <Button onClick={retry}>{t('app.tryAgain')}</Button>}
          </Note>
        )}
        {plans?.map((plan, index) => (
          <Verdict key={index} plan={plan} />
        ))}
        {plans && plans.length > 1 && !byPivots && <Note severity="note">{t('steady.severalSheets')}</Note>}
        {leftOut.length > 0 && (
          <Note severity="warning">{t('steady.leftOut', { names: leftOut.map(nameOf).join(', ') })}</Note>
        )}
      </div>
      <div className="actions">
        <JobProgress />
        <span className="spacer" />
        <Button onClick={() => close()}>{t('app.cancel')}</Button>
        <Button isPrimary data-autofocus isUnavailable={!isReady} onClick={() => close(plans)}>
          {t('steady.apply')}
        </Button>
      </div>
    </Modal>
  );
}
