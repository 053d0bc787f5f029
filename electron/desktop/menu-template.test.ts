import { expect, test } from 'vitest';
import { createTranslator } from '#shared/locales/translator';
import { MenuTemplate } from './menu-template';

const EDITING = ['undo', 'redo', 'cut', 'copy', 'paste', 'delete', 'selectAll'];

function editMenu({ isMac = true, isDialogOpen = false, forText = [], disabled = [] }) {
  const ran = [];
  const source = { translate: createTranslator(), recent: () => [], run: (id) => ran.push(id) };
  const commands = { disabled, checked: [], forText, undo: 'Undo Move', redo: 'Redo' };
  const template = Object.assign(new MenuTemplate(source, isMac), { commands, isDialogOpen });
  const { submenu } = template.build().find(({ label }) => label === 'Edit');
  const items = submenu.filter(({ id }) => EDITING.includes(id));
  for (const item of items) item.click?.({});
  return { items, roles: items.flatMap(({ role }) => role ?? []), ran };
}

test('on macOS, the Edit menu has its native roles in a text field and in a dialog of the system', () => {
  expect(editMenu({ forText: EDITING })).toMatchObject({ roles: EDITING, ran: [] });
  const { items, roles } = editMenu({ isDialogOpen: true, disabled: EDITING });
  expect(roles).toEqual(EDITING);
  expect(items[0]).toEqual({ id: 'undo', role: 'undo', label: 'Undo' });
});

test('otherwise its items are the editor’s commands', () => {
  expect(editMenu({})).toMatchObject({ roles: [], ran: EDITING });
  expect(editMenu({}).items[0].label).toBe('Undo Move');
  expect(editMenu({ isMac: false, forText: EDITING })).toMatchObject({ roles: [], ran: EDITING });
  // A field whose value has been applied leaves undo to the editor.
  expect(editMenu({ forText: EDITING.slice(2) }).ran).toEqual(['undo', 'redo']);
});
