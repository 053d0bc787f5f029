import { useEffect, useRef, useState, type ComponentProps } from 'react';
import { prefersStillness } from '../core/appearance';
import { Thumbnail } from './Thumbnail';
import '../ui/clips.css';

type Props = Omit<ComponentProps<typeof Thumbnail>, 'isPlaying'> & { color?: string };

/** An animation playing on a checkerboard or a colour. An atlas may hold hundreds, so only those in view have a canvas. */
export function ClipTile({ color, ...clip }: Props) {
  const ref = useRef<HTMLSpanElement>(null);
  const [isInView, setInView] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) =>
      setInView(entries.at(-1)?.isIntersecting ?? false),
    );
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return (
    <span ref={ref} className="clip-tile" style={{ background: color }}>
      <span>{isInView && <Thumbnail {...clip} isPlaying={!prefersStillness()} />}</span>
    </span>
  );
}
