import { useId, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Slice } from '../core/extending';
import { useEditor, useEditorState } from '../core/hooks';
import { NextMessage, useIsCramped, WholeMessage } from './brief';
import { useFitting } from './fitting';
import { Spare } from './Toolbar';

const BY_URGENCY = ['alert', 'status', 'note'] as const;

type Role = (typeof BY_URGENCY)[number];

/** The banners on the page, wherever they are: the most urgent first, then the newest. */
const banners = new Slice<{ all: readonly { id: string; role: Role }[]; front: number }>({
  all: [],
  front: 0,
});

interface Props {
  role: Role;
  className?: string;
  icon: ReactNode;
  text: ReactNode;
  /** The buttons for what can be done about it. */
  children?: ReactNode;
}

/** A message above the art. A small window shows one of them, on one line until the designer asks for the rest. */
export function Banner({ role, className = '', icon, text, children }: Props) {
  const editor = useEditor();
  const id = useId();
  const ref = useRef<HTMLDivElement>(null);
  const isCramped = useIsCramped();
  const [isWhole, setWhole] = useState(false);
  const { all, front } = useEditorState(banners.of);
  const isBrief = isCramped && !isWhole;
  useFitting(ref, isBrief);
  useLayoutEffect(() => {
    const others = () => banners.of(editor.state).all.filter((each) => each.id !== id);
    const list = [{ id, role }, ...others()].sort(
      (a, b) => BY_URGENCY.indexOf(a.role) - BY_URGENCY.indexOf(b.role),
    );
    banners.set(editor, { all: list, front: 0 });
    return () => banners.set(editor, { all: others(), front: 0 });
  }, [editor, id, role]);

  const showNext = () => {
    const hadKeyboard = ref.current?.contains(document.activeElement);
    flushSync(() => banners.set(editor, { front: (front + 1) % all.length }));
    if (hadKeyboard) document.querySelector<HTMLElement>('.banner:not([hidden]) .next-message')?.focus();
  };
  return (
    <div
      ref={ref}
      className={`banner ${className} ${isBrief ? 'brief' : ''}`}
      role={role}
      hidden={isCramped && all[front]?.id !== id}
    >
      {icon}
      <p>{text}</p>
      <Spare rank={1}>{children}</Spare>
      {isCramped && <NextMessage index={front} total={all.length} onClick={showNext} />}
      {isCramped && <WholeMessage isWhole={isWhole} onChange={setWhole} />}
    </div>
  );
}
