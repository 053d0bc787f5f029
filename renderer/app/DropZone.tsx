import { useEffect, useState } from 'react';
import { useTranslate } from '../core/hooks';

/** Lets files be dropped anywhere in the window. */
export function DropZone() {
  const t = useTranslate();
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const mounted = new AbortController();
    const follow = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
      if (event.type === 'drop') window.keyreel.drop([...event.dataTransfer.files]);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, follow, { signal: mounted.signal });
    }
    return () => mounted.abort();
  }, []);
  return isOver && <div className="drop-zone">{t('app.dropHere')}</div>;
}
