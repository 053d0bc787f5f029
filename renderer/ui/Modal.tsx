import { Fragment, useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Editor } from '../core/editor';

/** Shows a dialog until it calls `close`, and resolves to what it closed with. */
export function showModal<Answer>(
  editor: Editor,
  render: (close: (answer?: Answer) => void) => ReactNode,
): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const close = (answer?: Answer): void => {
      editor.set({ modals: editor.state.modals.filter((other) => other !== modal) });
      resolve(answer);
    };
    const modal = <Fragment key={crypto.randomUUID()}>{render(close)}</Fragment>;
    editor.set({ modals: [...editor.state.modals, modal] });
  });
}

interface Props {
  title: string;
  /** Escape, or a click outside one that is light. */
  onDismiss: () => void;
  /** `wide`, or a class of its own. */
  className?: string;
  /** It holds nothing that a stray click could lose. */
  isLight?: boolean;
  children: ReactNode;
}

/** The element marked `data-autofocus` gets the keyboard; closing gives it back. */
export function Modal({ title, onDismiss, className = '', isLight, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus({ preventScroll: true });
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      className={`modal ${className}`}
      aria-labelledby={titleId}
      closedby={isLight ? 'any' : 'closerequest'}
      onCancel={(event) => {
        event.preventDefault();
        onDismiss();
      }}
    >
      <h2 id={titleId}>{title}</h2>
      {children}
    </dialog>
  );
}
