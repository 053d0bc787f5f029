import { useLayoutEffect, useMemo, useRef } from 'react';
import { isPadButton } from '#shared/character/buttons';
import type { Keys } from '#shared/character/model';
import { isOn } from '#shared/character/rules/intent';
import { useEditor, useTranslate } from '../../core/hooks';
import { KeyCap } from './KeyCap';
import { legendOf } from './legend';
import type { Session } from './session';
import { useSessionState } from './use-session';

export function KeyLegend({ session }: { session: Session }) {
  const t = useTranslate();
  const character = useSessionState(session, (state) => state.cast.character);
  const entries = useMemo(() => legendOf(character), [character]);
  return (
    <ul className="playtest-keys" aria-label={t('playtest.keys')}>
      {entries.map(({ name, bindings, steps }, index) => (
        <li key={index}>
          {bindings.map((binding, place) => (
            <Caps key={place} session={session} binding={binding} />
          ))}
          <span className="ellipsis">{typeof name === 'string' ? name : t(name)}</span>
          {steps > 1 && <span className="muted">×{steps}</span>}
        </li>
      ))}
    </ul>
  );
}

/** The keys of one binding, which look as the game would find them: just pressed, held or toggled on. */
function Caps({ session, binding: { keys, trigger } }: { session: Session; binding: Keys }) {
  const { loop } = useEditor();
  const ref = useRef<HTMLSpanElement>(null);
  const hasGamepad = useSessionState(session, (state) => state.hasGamepad);
  useLayoutEffect(() => {
    const render = () => {
      const { input } = session.playtest.run;
      const isToggledOn = trigger === 'toggled' && isOn({ keys, trigger }, input);
      for (const cap of ref.current?.querySelectorAll('kbd') ?? []) {
        const { button = '' } = cap.dataset;
        cap.toggleAttribute('data-pressed', input.pressedOnce(button));
        cap.toggleAttribute('data-held', input.held(button));
        cap.toggleAttribute('data-toggled', isToggledOn);
      }
    };
    return loop.add({ render });
  }, [loop, session, keys, trigger]);

  const shown = hasGamepad || keys.every(isPadButton) ? keys : keys.filter((key) => !isPadButton(key));
  if (shown.length === 0) return null;
  return (
    <span ref={ref} className="playtest-caps">
      {shown.map((key) => (
        <KeyCap key={key} button={key} />
      ))}
    </span>
  );
}
