import { Gamepad2 } from 'lucide-react';
import { isPadButton } from '#shared/character/buttons';
import type { Button } from '#shared/engine/input-manager';
import type { Translate } from '#shared/locales/translator';
import { useTranslate } from '../../core/hooks';
import { capOf } from './caps';

export function capText(button: Button, translate: Translate): string {
  const cap = capOf(button);
  return typeof cap === 'string' ? cap : translate(cap);
}

/** Tells the gamepad's A from the keyboard's, for those who cannot see the cap. */
export const buttonName = (button: Button, translate: Translate): string =>
  isPadButton(button)
    ? translate('playtest.padButton', { name: capText(button, translate) })
    : capText(button, translate);

export function KeyCap({ button }: { button: Button }) {
  const t = useTranslate();
  return (
    <kbd className="key-cap" data-button={button}>
      {isPadButton(button) && <Gamepad2 />}
      {capText(button, t)}
    </kbd>
  );
}
