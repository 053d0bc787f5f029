import { useLayoutEffect, useRef, useState } from 'react';
import type { CommandId } from '#shared/commands/catalog';
import type { Panel } from '#shared/commands/contexts';
import { useEditor } from '../core/hooks';
import { openContextMenu } from '../ui/context-menu';
import type { Painter, Zoomable } from './painter';
import { SurfaceSystem } from './surface-system';
import { viewsOf } from './zooming';

interface Props {
  painter: Painter & Partial<Zoomable>;
  /** Makes it the focusable face of a panel, and the canvas that zoom commands act on there. */
  panel?: Panel;
  /** Without one it is decoration. */
  label?: string;
  menu?: readonly (CommandId | '-')[];
}

const isZoomable = (painter: Partial<Zoomable>): painter is Zoomable => painter.zoomToFit !== undefined;

/** A stack of canvases that fills its parent and is drawn by the loop. React only mounts it. */
export function Surface({ painter, panel, label, menu }: Props) {
  const editor = useEditor();
  const ref = useRef<HTMLDivElement>(null);
  const [failure, setFailure] = useState<{ error: unknown }>();

  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const mounted = new AbortController();
    const system = new SurfaceSystem(
      editor,
      element,
      painter,
      (error) => setFailure({ error }),
      mounted.signal,
    );
    const remove = editor.loop.add(system);
    if (panel && isZoomable(painter)) viewsOf(editor).set(panel, painter);
    if (panel === editor.state.focus && document.activeElement === document.body) element.focus();
    return () => {
      mounted.abort();
      remove();
      if (panel) viewsOf(editor).delete(panel);
    };
  }, [editor, painter, panel]);

  if (failure) throw failure.error;
  return (
    <div
      ref={ref}
      className="surface"
      data-panel={panel}
      tabIndex={panel && 0}
      role={label && (panel ? 'application' : 'img')}
      aria-label={label}
      onContextMenu={menu && ((event) => openContextMenu(editor, event, menu))}
    >
      {painter.layers.map((_layer, index) => (
        <canvas key={index} />
      ))}
    </div>
  );
}
