import { Plus, TriangleAlert } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type KeyboardEvent } from 'react';
import type { Button } from '#shared/engine/input-manager';
import { heldOnPads } from '#shared/character/buttons';
import { useEditor, useTranslate } from '../../../core/hooks';
import { isReserved } from '../keyboard';
import { buttonName, KeyCap } from '../KeyCap';

interface Props {
  /** Undefined for the one that adds a key. */
  button?: Button;
  /** The move or control that it is a key of. */
  owner: string;
  warning?: string;
  /** Undefined is passed to remove the key. */
  onChange: (button: Button | undefined) => void;
}

/** A key of a move or control. Once clicked, it becomes whichever key or gamepad button is pressed next. */
export function KeyCapture({ button, owner, warning, onChange }: Props) {
  const { loop } = useEditor();
  const t = useTranslate();
  const [isListening, setListening] = useState(false);
  const take = (pressed: Button | undefined) => {
    setListening(false);
    onChange(pressed);
  };

  const takeFromPad = useEffectEvent(take);
  useEffect(() => {
    if (!isListening) return undefined;
    const heldBefore = heldOnPads(navigator.getGamepads());
    const update = () => {
      const pressed = [...heldOnPads(navigator.getGamepads())].find((each) => !heldBefore.has(each));
      if (!pressed) return;
      heldBefore.add(pressed);
      takeFromPad(pressed);
    };
    return loop.add({ update, isBusy: () => true });
  }, [isListening, loop]);

  const onKeyDown = (event: KeyboardEvent) => {
    // A key that is still held must not press this button again.
    if (event.repeat && event.code !== 'Tab') return event.preventDefault();
    if (!isListening || (isReserved(event) && event.code !== 'Escape')) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.code === 'Escape') setListening(false);
    else take(event.code === 'Delete' || event.code === 'Backspace' ? undefined : event.code);
  };
  const control = button ? t('moves.changeKey', { name: buttonName(button, t) }) : t('moves.addKey');
  return (
    <button
      type="button"
      className="key-capture"
      data-context={isListening ? 'keyCapture' : undefined}
      aria-label={t('moves.of', { control, owner })}
      aria-description={warning}
      aria-pressed={isListening}
      data-tooltip={isListening ? undefined : (warning ?? control)}
      onClick={() => setListening(!isListening)}
      onBlur={() => setListening(false)}
      onKeyDown={onKeyDown}
    >
      {isListening && <kbd className="key-cap">{t('moves.pressKey')}</kbd>}
      {!isListening && (button ? <KeyCap button={button} /> : <Plus />)}
      {!isListening && warning && <TriangleAlert className="severity-warning" />}
    </button>
  );
}
