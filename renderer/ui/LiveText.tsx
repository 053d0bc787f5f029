import { useLayoutEffect, useRef, type ComponentProps } from 'react';
import { useEditor } from '../core/hooks';

/** Text that changes from frame to frame. The loop writes it, so React does no work while playing. */
export function LiveText({ read, ...props }: { read: () => string } & ComponentProps<'span'>) {
  const { loop } = useEditor();
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const write = () => {
      const text = read();
      if (ref.current && ref.current.textContent !== text) ref.current.textContent = text;
    };
    return loop.add({ init: write, afterRender: write });
  }, [loop, read]);
  return <span ref={ref} {...props} />;
}
