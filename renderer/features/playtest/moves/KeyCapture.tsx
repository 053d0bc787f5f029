import { Plus } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type KeyboardEvent } from 'react';
import type { Button } from '#shared/engine/input-manager';
import { heldOnPads } from '#shared/character/buttons';
import { useEditor, useTranslate } from '../../../core/hooks';
import { isReserved } from '../keyboard';
import { buttonName, KeyCap } from '../KeyCap';

interface Props {
  /** Undefined for the one that adds a key. */
  button?: Button;
  number: number;
  /** Undefined is passed to remove the key. */
  onChange: (button: Button | undefined) => void;
}

/** A key of a binding. Once clicked, it becomes whichever key or gamepad button is pressed next. */
export function KeyCapture({ button, number, onChange }: Props) {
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
  const control = button ? t('playtest.changeKey', { name: buttonName(button, t) }) : t('playtest.addKey');
  return (
    <button
      type="button"
      className="key-capture"
      data-context={isListening ? 'keyCapture' : undefined}
      aria-label={t('playtest.ofBinding', { control, number })}
      aria-pressed={isListening}
      data-tooltip={isListening ? undefined : control}
      onClick={() => setListening(!isListening)}
      onBlur={() => setListening(false)}
      onKeyDown={onKeyDown}
    >
      {isListening && <kbd className="key-cap">{t('playtest.pressKey')}</kbd>}
      {!isListening && (button ? <KeyCap button={button} /> : <Plus />)}
    </button>
  );
}
