import type { Panel } from '#shared/commands/catalog';
import type { Editor } from './editor';

const PANELS: readonly Panel[] = ['library', 'sheet', 'playtest', 'preview', 'timeline'];

const elementOf = (panel: Panel) => document.querySelector<HTMLElement>(`[data-panel="${panel}"]`);

export const panelOf = (target: EventTarget | null): Panel | undefined =>
  PANELS.find((panel) => target instanceof HTMLElement && target.dataset.panel === panel);

export const isTextField = (target: EventTarget | null): boolean =>
  target instanceof HTMLTextAreaElement ||
  (target instanceof HTMLInputElement && !['checkbox', 'radio', 'range', 'color'].includes(target.type));

export function focusPanel(editor: Editor, panel = editor.state.focus): void {
  editor.set({ focus: panel });
  elementOf(panel)?.focus();
}

export function focusNextPanel(editor: Editor): void {
  const shown = PANELS.filter(elementOf);
  focusPanel(editor, shown[(shown.indexOf(editor.state.focus) + 1) % shown.length]);
}

export function trackFocus(editor: Editor): void {
  window.addEventListener('focusin', ({ target }) =>
    editor.set({ focus: panelOf(target) ?? editor.state.focus, isTyping: isTextField(target) }),
  );
  window.addEventListener('focusout', () => editor.set({ isTyping: false }));
}
