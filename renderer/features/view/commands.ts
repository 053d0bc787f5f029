import { clamp } from '#shared/basics/geometry';
import { cursorOf, selectByClick } from '#shared/editing/selection';
import { INTERFACE_SCALES } from '#shared/settings';
import { hasDocument, hasSelection } from '../../animation/active';
import { openFiles } from '../../animation/opening';
import type { Zoomable } from '../../canvas/painter';
import { focusNextPanel, focusPanel } from '../../core/focus';
import { choosePreference, togglePreference, type Handler, type SomeHandlers } from '../../core/handler';
import type { EditorState } from '../../core/state';
import { tabsOf } from '../../workspace/documents';
import { hasFolder, isInLibrary, library, listedFiles, targetFiles } from '../../workspace/library';
import { cycleTabs } from '../../workspace/tabs';
import { showPalette, showShortcuts } from '../help/help';

const chooseTool = (tool: EditorState['tool']): Handler => ({
  run: (editor) => editor.set({ tool }),
  isEnabled: hasDocument,
  isChecked: (state) => state.tool === tool,
});

/** Zooms the focused canvas, or the sheet when the focus is elsewhere. */
const zoom = (action: (view: Zoomable) => void): Handler => ({
  run({ views, state, loop }) {
    const view = views.get(state.focus) ?? views.get('sheet');
    if (view) action(view);
    loop.wake();
  },
});

const stepFile = (by: 1 | -1): Handler => ({
  run(editor, { shift }) {
    const files = listedFiles(editor.state);
    const { selection } = library.of(editor.state);
    const file = files[clamp(cursorOf(selection, files) + by, 0, files.length - 1)];
    if (!file) return;
    library.set(editor, {
      selection: selectByClick(selection, files, file, { range: shift, toggle: false }),
    });
  },
  isEnabled: ({ focus }) => focus === 'library',
});

const scaleInterface = (next: (now: number) => number | undefined): Handler => ({
  run: (editor) => editor.prefer({ interfaceScale: next(editor.state.preferences.interfaceScale) ?? 1 }),
  isEnabled: ({ preferences }) => next(preferences.interfaceScale) !== undefined,
});

const hasTabs = (state: EditorState) => tabsOf(state).length > 1;

export const viewHandlers = {
  selectTool: chooseTool('select'),
  drawTool: chooseTool('draw'),
  zoomIn: zoom((view) => view.zoomBy(1)),
  zoomOut: zoom((view) => view.zoomBy(-1)),
  zoomToFit: zoom((view) => view.zoomToFit()),
  zoomToSelection: { ...zoom((view) => view.zoomToSelection?.()), isEnabled: hasSelection },
  actualSize: {
    run({ views, state, loop }) {
      views.get(state.focus === 'preview' ? 'preview' : 'sheet')?.zoomToActualSize?.();
      loop.wake();
    },
  },
  pixelGrid: togglePreference('pixelGrid'),
  snapping: togglePreference('snapping'),
  showProblems: togglePreference('showProblems'),
  showSeconds: choosePreference('timeUnit', 'seconds'),
  showMilliseconds: choosePreference('timeUnit', 'milliseconds'),
  showUpdates: choosePreference('timeUnit', 'updates'),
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
  nextTab: { run: (editor) => cycleTabs(editor, 1), isEnabled: hasTabs },
  previousTab: { run: (editor) => cycleTabs(editor, -1), isEnabled: hasTabs },
  nextPanel: { run: focusNextPanel },
  searchLibrary: {
    run: () => document.querySelector<HTMLInputElement>('.library input')?.focus(),
    isEnabled: hasFolder,
  },
  previousFile: stepFile(-1),
  nextFile: stepFile(1),
  openSelected: {
    async run(editor) {
      await openFiles(editor, targetFiles(editor.state));
      focusPanel(editor, 'timeline');
    },
    isEnabled: isInLibrary,
  },
  palette: { run: showPalette },
  shortcuts: { run: showShortcuts },
  showConsole: {
    run: (editor) => editor.set({ showsConsole: !editor.state.showsConsole, isDebugging: true }),
    isChecked: ({ showsConsole }) => showsConsole,
  },
} satisfies SomeHandlers;
