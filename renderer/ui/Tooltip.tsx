import { useEffect, useLayoutEffect, useRef, useState } from 'react';

const DELAY_MS = 450;

/** The window's one tooltip. It shows the `data-tooltip` and `data-shortcut` of what is hovered or tabbed to. */
export function Tooltip() {
  const [owner, setOwner] = useState<HTMLElement>();
  const ref = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const mounted = new AbortController();
    let timer: number | undefined;
    let current: HTMLElement | undefined;
    const follow = ({ type, target }: Event): void => {
      const wanted = { pointerover: '[data-tooltip]', focusin: '[data-tooltip]:focus-visible' }[type];
      const next = (wanted && target instanceof Element && target.closest<HTMLElement>(wanted)) || undefined;
      if (next === current) return;
      current = next;
      clearTimeout(timer);
      setOwner(undefined);
      if (next) timer = setTimeout(() => setOwner(next.isConnected ? next : undefined), DELAY_MS);
    };
    for (const type of ['pointerover', 'focusin', 'pointerdown', 'keydown', 'wheel']) {
      window.addEventListener(type, follow, { signal: mounted.signal, capture: true, passive: true });
    }
    return () => mounted.abort();
  }, []);

  useLayoutEffect(() => {
    if (owner) ref.current?.showPopover({ source: owner });
  }, [owner]);

  if (!owner) return null;
  return (
    <div ref={ref} className="tooltip" popover="manual" role="tooltip">
      {owner.dataset.tooltip}
      {owner.dataset.shortcut && <kbd>{owner.dataset.shortcut}</kbd>}
    </div>
  );
}
