import { useId, useState, type SyntheticEvent } from 'react';
import { namesEffectFile } from '#shared/animation/event-files';
import { groupMarks } from '#shared/animation/marks';
import { isEffect } from '#shared/animation/marks-defaults';
import type { KeyframeEvent } from '#shared/animation/model';
import { activeKeyframes } from '../../animation/active';
import { useEditorState, useTranslate } from '../../core/hooks';
import { Button } from '../../ui/buttons';
import { Modal } from '../../ui/Modal';
import { EffectFields } from './EffectFields';

const MOST_SUGGESTIONS = 50;

export type EventStep = 'step.addEvent' | 'step.addEffect' | 'step.editEvent';

interface Props {
  step: EventStep;
  initial: KeyframeEvent;
  close: (event?: KeyframeEvent) => void;
}

export function EventDialog({ step, initial, close }: Props) {
  const t = useTranslate();
  const [event, setEvent] = useState(initial);
  const change = (changes: Partial<KeyframeEvent>) => setEvent((now) => ({ ...now, ...changes }));
  const { name, value } = event;
  // An effect that a game knows by an id of its own is typed, as any other event is.
  const isOnlyChosen = namesEffectFile(initial);
  const keyframes = useEditorState(activeKeyframes);
  const [groups] = useState(() => groupMarks(keyframes, ['events']));
  const values = groups
    .filter(({ ref }) => ref.name === name)
    .flatMap(({ marks }) => marks.flatMap((mark) => ('value' in mark ? mark.value : [])));

  const submit = (submission: SyntheticEvent) => {
    submission.preventDefault();
    close({ ...event, name: name.trim() });
  };
  return (
    <Modal title={t(step)} onDismiss={() => close()}>
      <form onSubmit={submit}>
        {!isOnlyChosen && (
          <>
            <Entry
              label={t('marks.name')}
              text={name}
              onChange={(text) => change({ name: text })}
              known={groups.map(({ ref }) => ref.name)}
              isFirst
            />
            <Entry
              label={t('marks.value')}
              text={value}
              onChange={(text) => change({ value: text })}
              known={values}
            />
          </>
        )}
        {isEffect({ name: name.trim() }) && <EffectFields effect={event} onChange={change} />}
        <p className="modal-body">{t('marks.eventHint')}</p>
        <div className="actions">
          <Button onClick={() => close()}>{t('app.cancel')}</Button>
          <Button isPrimary type="submit" disabled={name.trim() === '' || (isOnlyChosen && value === '')}>
            {t(step === 'step.editEvent' ? 'app.apply' : 'marks.add')}
          </Button>
        </div>
      </form>
    </Modal>
  );
}

interface EntryProps {
  label: string;
  text: string;
  onChange: (text: string) => void;
  /** What the animation already uses, offered so that it need not be typed again. */
  known: readonly string[];
  isFirst?: boolean;
}

function Entry({ label, text, onChange, known, isFirst }: EntryProps) {
  const t = useTranslate();
  const id = useId();
  return (
    <>
      <label htmlFor={id}>{label}</label>
      <div className="input">
        <input
          id={id}
          list={`${id}-known`}
          data-autofocus={isFirst}
          placeholder={isFirst ? undefined : t('marks.optional')}
          value={text}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => onChange(target.value)}
        />
        <datalist id={`${id}-known`}>
          {[...new Set(known)].slice(0, MOST_SUGGESTIONS).map((each) => (
            <option key={each} value={each} />
          ))}
        </datalist>
      </div>
    </>
  );
}
