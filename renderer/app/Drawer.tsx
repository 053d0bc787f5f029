import { useEffect, useRef, type ReactNode } from 'react';
import { focusPanel } from '../core/focus';
import { useEditor } from '../core/hooks';
import { drawersIn, setOpen } from '../ui/folding';
import { Guarded } from '../ui/Guarded';
import type { Fold } from '../ui/room';

interface Props {
  edge: 'left' | 'right' | 'bottom';
  /** It must stay the same from one render to the next. */
  folds: readonly Fold[];
  children: ReactNode;
}

/** Panels that lie over the centre. It takes the keyboard, and closes when the designer works anywhere else. */
export function Drawer({ edge, folds, children }: Props) {
  const editor = useEditor();
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const drawer = ref.current;
    if (!drawer) return undefined;
    if (!drawer.contains(document.activeElement))
      (drawer.querySelector<HTMLElement>('[data-panel][tabindex]') ?? drawer).focus();

    const belonging = [
      'dialog',
      '.popover',
      '.notices',
      ...folds.map((fold) => `[data-opens=${fold}]`),
    ].join();
    const closeIfOutside = ({ target }: Event) => {
      if (!(target instanceof Element) || drawer.contains(target) || target.closest(belonging)) return;
      for (const fold of drawersIn(editor.state)) if (folds.includes(fold)) setOpen(editor, fold, false);
    };
    const open = new AbortController();
    for (const type of ['pointerdown', 'focusin'])
      window.addEventListener(type, closeIfOutside, { signal: open.signal });
    return () => {
      open.abort();
      if (document.activeElement === document.body) focusPanel(editor);
    };
  }, [editor, folds]);
  return (
    <div ref={ref} className={`drawer ${edge}`} tabIndex={-1}>
      <Guarded>{children}</Guarded>
    </div>
  );
}
