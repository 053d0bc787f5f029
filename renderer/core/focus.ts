// Where the keyboard is. A panel's face has `data-panel`, and any other element that is a context has `data-context`.
import { shallow } from 'zustand/shallow';
import { HOME_PANEL, PANELS, ruleOf, type ContextId, type Panel } from '#shared/commands/contexts';
import type { Editor } from './editor';

const CONTROLS = 'button, select, input, summary, [role="separator"], [role="tab"]';

/** Working in one of these does not take the keyboard from a panel that is an aside. */
const KEEPS_PANEL = 'dialog, .popover, [data-keeps-panel]';

/** The panes of the workbench have a `data-panel` too, which names none. */
const panelOf = (target: EventTarget | null): Panel | undefined =>
  PANELS.find((panel) => target instanceof HTMLElement && target.dataset.panel === panel);

const shownFaces = (): HTMLElement[] =>
  [...document.querySelectorAll<HTMLElement>('[data-panel]')].filter(
    (face) => panelOf(face) && face.checkVisibility(),
  );

const isTextField = (element: Element): boolean =>
  element instanceof HTMLTextAreaElement ||
  (element instanceof HTMLInputElement && !['checkbox', 'radio', 'range', 'color'].includes(element.type));

export function focusPanel(editor: Editor, panel = editor.state.focus): void {
  editor.set({ focus: panel });
  shownFaces()
    .find((face) => panelOf(face) === panel)
    ?.focus();
}

export const shownPanels = (): Panel[] => shownFaces().flatMap((face) => panelOf(face) ?? []);

export function noteContextsAround(editor: Editor, target: EventTarget | null): void {
  const inside: ContextId[] = [];
  if (target instanceof Element) {
    const marked = target.closest<HTMLElement>('[data-context]')?.dataset.context;
    if (marked) inside.push(marked as ContextId);
    if (isTextField(target)) inside.push('text');
    else if (target.matches(CONTROLS)) inside.push('control');
  }
  if (!shallow(inside, editor.state.inside)) editor.set({ inside });
}

export function trackFocus(editor: Editor): void {
  const leavesAside = (target: EventTarget | null) =>
    ruleOf(editor.state.focus).isAside && target instanceof Element && !target.closest(KEEPS_PANEL);
  window.addEventListener('focusin', ({ target }) => {
    editor.set({ focus: panelOf(target) ?? (leavesAside(target) ? HOME_PANEL : editor.state.focus) });
    noteContextsAround(editor, target);
  });
  window.addEventListener('focusout', () => noteContextsAround(editor, null));
  // Buttons and scrubbed labels take no focus.
  window.addEventListener(
    'pointerdown',
    ({ target }) => leavesAside(target) && focusPanel(editor, HOME_PANEL),
    true,
  );
}
