import {
  useEffect,
  useId,
  useRef,
  useState,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { beginDrag } from '../core/contexts';
import { focusPanel } from '../core/focus';
import { useEditor, useTranslate } from '../core/hooks';
import { describeError } from '../core/notices';

const PIXELS_A_NOTCH = 4;
const BIG_STEP = 10;

/** A change by some number of notches from where it began. */
export interface Scrub {
  update(notches: number): void;
  commit(): void;
  drop(): void;
}

interface Props {
  label: string;
  /** Undefined when the selection's values differ. */
  value: string | undefined;
  /** Throws a `Fault` to refuse the text. The one in force when typing began is the one called. */
  onCommit: (text: string) => void;
  /** Lets the prefix be dragged, and the arrow keys step. */
  beginScrub?: () => Scrub;
  /** Takes the arrow keys instead, where a run of them is one gesture. */
  onStep?: (notches: number) => void;
  prefix?: ReactNode;
  unit?: string;
  /** A complaint about wrong text is dropped when this changes. */
  subject?: unknown;
}

/** A text field that applies its value on Enter, on leaving, and before any command. */
export function Field({ label, value, onCommit, beginScrub, onStep, prefix, unit, subject }: Props) {
  const editor = useEditor();
  const t = useTranslate();
  const errorId = useId();
  const [typed, setTyped] = useState<string>();
  const [error, setError] = useState<{ text: string; subject: unknown }>();
  const pending = useRef<{ text: string; apply: Props['onCommit'] }>(undefined);
  const complaint = error && error.subject === subject ? error.text : undefined;

  const abandon = () => {
    if (pending.current) editor.finishTyping = pending.current = undefined;
    setTyped(undefined);
    setError(undefined);
  };
  /** Returns whether the text was accepted. Wrong text stays in the field only if it is to be corrected. */
  const finish = (keepsWrongText = false): boolean => {
    const entry = pending.current;
    if (!entry) return true;
    try {
      entry.apply(entry.text);
      abandon();
      return true;
    } catch (fault) {
      if (!keepsWrongText) abandon();
      setError({ text: describeError(editor, fault), subject });
      return false;
    }
  };
  const type = (text: string) => {
    pending.current = { text, apply: pending.current?.apply ?? onCommit };
    editor.finishTyping = finish;
    setTyped(text);
    setError(undefined);
  };
  useEffect(() => () => void (pending.current && editor.finishTyping?.()), [editor]);

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.nativeEvent.isComposing) return;
    const isInDialog = event.currentTarget.closest('dialog') !== null;
    // Typing that is given up must not take a dialog with it.
    if (event.key === 'Escape' && pending.current) event.preventDefault();
    if (event.key === 'Escape') abandon();
    if ((event.key === 'Escape' || (event.key === 'Enter' && finish(true))) && !isInDialog)
      focusPanel(editor);
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!direction || !beginScrub || !finish(true)) return;
    event.preventDefault();
    const notches = direction * (event.shiftKey ? BIG_STEP : 1);
    if (onStep) return onStep(notches);
    const scrub = beginScrub();
    scrub.update(notches);
    scrub.commit();
  };

  const onScrubStart = (event: PointerEvent<HTMLElement>) => {
    if (!beginScrub || event.button !== 0) return;
    event.preventDefault();
    editor.finishTyping?.();
    setError(undefined);
    const scrub = beginScrub();
    const drag = new AbortController();
    const endWith = (action: () => void) => () => {
      drag.abort();
      endDrag();
      action();
    };
    const currentTarget: HTMLElement = event.currentTarget;
    const from = event.clientX;
    const { signal } = drag;
    currentTarget.setPointerCapture(event.pointerId);
    currentTarget.addEventListener(
      'pointermove',
      ({ clientX, shiftKey }) =>
        scrub.update(Math.trunc((clientX - from) / PIXELS_A_NOTCH) * (shiftKey ? BIG_STEP : 1)),
      { signal },
    );
    currentTarget.addEventListener(
      'lostpointercapture',
      endWith(() => scrub.commit()),
      { signal },
    );
    const endDrag = beginDrag(
      editor,
      endWith(() => scrub.drop()),
    );
  };

  return (
    <div className="field">
      <div className="input">
        {prefix && (
          <span className={beginScrub && 'scrubber'} aria-hidden onPointerDown={onScrubStart}>
            {prefix}
          </span>
        )}
        <input
          data-context="field"
          aria-label={label}
          aria-invalid={complaint !== undefined}
          aria-describedby={complaint && errorId}
          value={typed ?? value ?? ''}
          placeholder={value === undefined ? t('entry.mixed') : undefined}
          onChange={({ target }) => type(target.value)}
          onFocus={({ target }) => target.select()}
          onBlur={() => finish()}
          onKeyDown={onKeyDown}
        />
        {unit && <span>{unit}</span>}
      </div>
      {complaint && (
        <p id={errorId} className="field-error" role="alert">
          {complaint}
        </p>
      )}
    </div>
  );
}
