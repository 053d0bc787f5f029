import { useEffect, useState } from 'react';
import { aimDropAt } from '../animation/drop-target';
import { lastDrop } from '../animation/opening';
import { useEditor, useTranslate } from '../core/hooks';

/** A file's name is hidden until it is dropped, but its type is not. */
const holdsSound = ({ items }: DataTransfer): boolean =>
  [...items].some(({ type }) => /^audio\/|\/ogg$/.test(type));

/** Lets files be dropped anywhere in the window, and a sound on a keyframe. */
export function DropZone() {
  const editor = useEditor();
  const t = useTranslate();
  const [dragged, setDragged] = useState<'sound' | 'other'>();
  useEffect(() => {
    const mounted = new AbortController();
    const follow = (event: DragEvent): void => {
      const { dataTransfer, type, clientX: x, clientY: y } = event;
      if (!dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const isOver = type === 'dragover' || (type === 'dragleave' && event.relatedTarget !== null);
      const kind = holdsSound(dataTransfer) ? 'sound' : 'other';
      if (type === 'drop') {
        lastDrop.set(editor, { keyframeId: aimDropAt(editor, { x, y }) });
        window.keyreel.drop([...dataTransfer.files]);
      }
      aimDropAt(editor, isOver && kind === 'sound' ? { x, y } : undefined);
      setDragged(isOver ? kind : undefined);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, follow, { signal: mounted.signal });
    }
    return () => mounted.abort();
  }, [editor]);
  if (dragged === 'sound') return <div className="drop-zone for-sound">{t('sounds.dropHere')}</div>;
  return dragged && <div className="drop-zone">{t('app.dropHere')}</div>;
}
