import { useId, useState, type SyntheticEvent } from 'react';
import { addMark, groupMarks, updateMark, type MarkRef } from '#shared/animation/marks';
import type { KeyframeEvent } from '#shared/animation/model';
import { activeKeyframes, activeSnapshot } from '../../animation/active';
import type { Editor } from '../../core/editor';
import { useEditorState, useTranslate } from '../../core/hooks';
import { askFor } from '../../ui/ask';
import { Button } from '../../ui/buttons';
import { Modal, showModal } from '../../ui/Modal';
import { editMarks, parseName, renameMark, sampleOf } from './actions';

const MOST_SUGGESTIONS = 50;

/** Adds one to each selected keyframe. The name last used in the animation is offered. */
export async function addEvent(editor: Editor): Promise<void> {
  const last = activeKeyframes(editor.state)
    .findLast(({ events }) => events?.length)
    ?.events?.at(-1);
  const initial = { name: last?.name ?? 'sound', value: '' };
  const event = await showModal<KeyframeEvent>(editor, (close) => (
    <EventDialog isNew initial={initial} close={close} />
  ));
  if (event) editMarks(editor, 'step.addEvent', (animation, ids) => addMark(animation, ids, 'events', event));
}

/** Asks for a box's or a point's name, or for an event's name and value. */
export async function editMark(editor: Editor, ref: MarkRef): Promise<void> {
  const { state, translate } = editor;
  const [mark, ids] = [sampleOf(editor, ref)?.mark, activeSnapshot(state)?.selection.ids];
  if (!mark || !ids || ref.kind === 'pivot') return;
  if ('value' in mark) {
    const event = await showModal<KeyframeEvent>(editor, (close) => (
      <EventDialog initial={mark} close={close} />
    ));
    if (event)
      editMarks(editor, 'step.editEvent', (animation) => updateMark(animation, ids, ref, () => event));
    return;
  }
  const name = await askFor(editor, {
    title: translate('step.renameMark'),
    label: translate('marks.name'),
    action: translate('library.rename'),
    initial: ref.name,
    parse: parseName,
  });
  if (name) renameMark(editor, ref, name, { id: state.activeId, ids });
}

interface Props {
  isNew?: boolean;
  initial: KeyframeEvent;
  close: (event?: KeyframeEvent) => void;
}

function EventDialog({ isNew, initial, close }: Props) {
  const t = useTranslate();
  const [name, setName] = useState(initial.name);
  const [value, setValue] = useState(initial.value);
  const keyframes = useEditorState(activeKeyframes);
  const [groups] = useState(() => groupMarks(keyframes, ['events']));
  const values = groups
    .filter(({ ref }) => ref.name === name)
    .flatMap(({ marks }) => marks.flatMap((mark) => ('value' in mark ? mark.value : [])));

  const submit = (event: SyntheticEvent) => {
    event.preventDefault();
    close({ name: name.trim(), value });
  };
  return (
    <Modal title={t(isNew ? 'step.addEvent' : 'step.editEvent')} onDismiss={() => close()}>
      <form onSubmit={submit}>
        <Entry
          label={t('marks.name')}
          text={name}
          onChange={setName}
          known={groups.map(({ ref }) => ref.name)}
          isFirst
        />
        <Entry label={t('marks.value')} text={value} onChange={setValue} known={values} />
        <p className="modal-body">{t('marks.eventHint')}</p>
        <div className="actions">
          <Button onClick={() => close()}>{t('app.cancel')}</Button>
          <Button isPrimary type="submit" disabled={name.trim() === ''}>
            {t(isNew ? 'marks.add' : 'app.apply')}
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
