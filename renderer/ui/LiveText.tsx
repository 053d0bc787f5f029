import { useLayoutEffect, useRef } from 'react';
import { useEditor } from '../editor/context';

/** Text that changes from frame to frame. The loop writes it, so React does no work while playing. */
export function LiveText({ read, className }: { read: () => string; className?: string }) {
  const { loop } = useEditor();
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const render = () => {
      const text = read();
      if (ref.current && ref.current.textContent !== text) ref.current.textContent = text;
    };
    return loop.add({ init: render, render });
  }, [loop, read]);
  return <span ref={ref} className={className} />;
}
