import { useId, useState, type ReactNode, type SyntheticEvent } from 'react';
import type { MessageKey } from '#shared/locales/message';
import type { Editor } from '../core/editor';
import { useEditor, useTranslate } from '../core/hooks';
import { describeError } from '../core/notices';
import { Button } from './buttons';
import { Modal, showModal } from './Modal';

interface Question<Choice> {
  title: string;
  body: string;
  /** Shown below the body. */
  more?: ReactNode;
  /** The first is the one that Enter takes. Cancel is always there. */
  choices: readonly Choice[];
}

/** Resolves to the choice made, or to undefined for Cancel. */
export function ask<const Choice extends MessageKey>(
  editor: Editor,
  { title, body, more, choices }: Question<Choice>,
) {
  const t = editor.translate;
  const [first, ...others] = choices;
  return showModal<Choice>(editor, (close) => (
    <Modal title={title} onDismiss={() => close()}>
      <p className="modal-body">{body}</p>
      {more}
      <div className="actions">
        {others.map((choice) => (
          <Button key={choice} onClick={() => close(choice)}>
            {t(choice)}
          </Button>
        ))}
        <Button onClick={() => close()}>{t('app.cancel')}</Button>
        <Button isPrimary data-autofocus onClick={() => close(first)}>
          {first && t(first)}
        </Button>
      </div>
    </Modal>
  ));
}

interface Request<Value> {
  title: string;
  label: string;
  action: string;
  initial?: string;
  unit?: string;
  hint?: string;
  /** Shown below the field. */
  more?: ReactNode;
  /** Texts that one click puts into the field. */
  offers?: readonly string[];
  /** The initial text is a beginning to type on from, and is not selected. */
  isPrefix?: boolean;
  /** Throws a `Fault` to refuse the text, which keeps the dialog open. */
  parse: (text: string) => Value | Promise<Value>;
}

/** Asks for one value. Resolves to undefined for Cancel. */
export const askFor = <Value,>(editor: Editor, request: Request<Value>) =>
  showModal<Value>(editor, (close) => <Prompt {...request} close={close} />);

function Prompt<Value>(props: Request<Value> & { close: (value?: Value) => void }) {
  const { title, label, action, initial = '', unit, hint, more, offers = [], isPrefix, parse, close } = props;
  const editor = useEditor();
  const t = useTranslate();
  const id = useId();
  const [text, setText] = useState(initial);
  const [error, setError] = useState<string>();

  const submit = async (event: SyntheticEvent) => {
    event.preventDefault();
    try {
      close(await parse(text));
    } catch (fault) {
      setError(describeError(editor, fault));
    }
  };
  return (
    <Modal title={title} onDismiss={() => close()}>
      <form onSubmit={(event) => void submit(event)}>
        <label htmlFor={id}>{label}</label>
        <div className="input">
          <input
            id={id}
            data-autofocus
            aria-invalid={error !== undefined}
            value={text}
            onFocus={({ target }) => target.setSelectionRange(isPrefix ? text.length : 0, text.length)}
            onChange={({ target }) => {
              setText(target.value);
              setError(undefined);
            }}
          />
          {unit && <span>{unit}</span>}
        </div>
        {error && (
          <p className="field-error" role="alert">
            {error}
          </p>
        )}
        {offers.length > 0 && (
          <div className="offers">
            {offers.map((offer) => (
              <Button key={offer} aria-pressed={offer === text} onClick={() => setText(offer)}>
                <span className="ellipsis">{offer}</span>
              </Button>
            ))}
          </div>
        )}
        {hint && <p className="modal-body">{hint}</p>}
        {more}
        <div className="actions">
          <Button onClick={() => close()}>{t('app.cancel')}</Button>
          <Button isPrimary type="submit">
            {action}
          </Button>
        </div>
      </form>
    </Modal>
  );
}
