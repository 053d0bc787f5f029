import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import { INTERFACE_SCALES } from '#shared/settings';
import { hasSelection } from '../../animation/active';
import type { Zoomable } from '../../canvas/painter';
import { viewsOf } from '../../canvas/zooming';
import { choosePreference, type Handler, type Handlers } from '../../core/handler';

/** Zooms the focused canvas, or the sheet when the focus is elsewhere. */
const zoom = (action: (view: Zoomable) => void): Handler => ({
  run(editor) {
    const views = viewsOf(editor);
    const view = views.get(editor.state.focus) ?? views.get('sheet');
    if (view) action(view);
    editor.loop.wake();
  },
});

const scaleInterface = (next: (now: number) => number | undefined): Handler => ({
  run: (editor) => editor.prefer({ interfaceScale: next(editor.state.preferences.interfaceScale) ?? 1 }),
  isEnabled: ({ preferences }) => next(preferences.interfaceScale) !== undefined,
});

export const viewCommands = {
  zoomIn: { icon: ZoomIn, ...zoom((view) => view.zoomBy(1)) },
  zoomOut: { icon: ZoomOut, ...zoom((view) => view.zoomBy(-1)) },
  zoomToFit: { icon: Maximize, ...zoom((view) => view.zoomToFit()) },
  zoomToSelection: { ...zoom((view) => view.zoomToSelection?.()), isEnabled: hasSelection },
  actualSize: {
    run(editor) {
      viewsOf(editor)
        .get(editor.state.focus === 'preview' ? 'preview' : 'sheet')
        ?.zoomToActualSize?.();
      editor.loop.wake();
    },
  },
  systemTheme: choosePreference('theme', 'system'),
  lightTheme: choosePreference('theme', 'light'),
  darkTheme: choosePreference('theme', 'dark'),
  systemLanguage: choosePreference('language', 'system'),
  english: choosePreference('language', 'en'),
  korean: choosePreference('language', 'ko'),
  chinese: choosePreference('language', 'zh'),
  largerInterface: scaleInterface((now) => INTERFACE_SCALES.find((scale) => scale > now)),
  smallerInterface: scaleInterface((now) => INTERFACE_SCALES.findLast((scale) => scale < now)),
  usualInterface: scaleInterface((now) => (now === 1 ? undefined : 1)),
} satisfies Handlers;
