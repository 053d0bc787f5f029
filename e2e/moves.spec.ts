import { animationXml, character } from './support/samples';
import { expect, test } from './support/test';

const withHit = (name) =>
  animationXml({ name, loop: false }).replace(
    '/>',
    '><Box Name="hit" X="20" Y="8" Width="20" Height="8"/></Keyframe>',
  );

test('moves are lit, rebound, renamed, reordered and added in the table', async ({ files, start }) => {
  files.write({
    ...character(),
    'attack.xml': withHit('Attack'),
    'attack2.xml': withHit('Attack2'),
    'crouch.xml': animationXml({ name: 'Crouch' }),
  });
  const editor = await start(['walk.xml']);
  await editor.press('F5');
  await editor.button('Moves').click();
  const table = editor.page.getByRole('region', { name: 'Moves' });
  const row = (name) => table.getByRole('listitem', { name, exact: true });
  await expect(table).toContainText('Guessed from the names');
  await expect(row('attack2')).toContainText('same key');

  await editor.page.keyboard.down('ArrowDown');
  await expect(row('crouch').locator('[data-running]')).toBeVisible();
  await editor.page.keyboard.up('ArrowDown');
  await expect(table.locator('[data-running]')).toHaveCount(0);

  await editor.button('Change S, crouch').click();
  await editor.press('x');
  await expect(editor.button('Change X, attack')).toHaveAccessibleDescription(
    'X is also the key of “crouch”.',
  );
  await expect(editor.button('Change X, crouch')).toHaveAccessibleDescription(
    'X is also the key of “attack”.',
  );
  await expect(table).toContainText('Saved in hero.character.xml');

  await editor.enter('Name, attack', 'Crouch');
  await expect(table.getByRole('alert')).toHaveText('The name “Crouch” is already used.');
  await editor.press('ControlOrMeta+a');
  await editor.page.keyboard.type('slash');
  await editor.press('Tab');
  await expect(table.getByRole('combobox', { name: 'Trigger, slash' })).toBeFocused();
  await editor.button('Move Down, slash').press('Enter');
  await expect(editor.button('Move Down, slash')).toBeFocused();
  await expect
    .poll(() => files.read('hero.character.xml'))
    .toMatch(/Name="crouch"[^]*Name="slash"[^]*Follows="slash"/);

  files.write({ 'attack3.xml': withHit('Attack3') });
  await editor.button('Add attack3 after attack2').click();
  await editor.button('Frame data').click();
  const total = table.getByRole('row', { name: 'attack3' }).getByRole('cell').first();
  await expect(total).toHaveText('24');
  await editor.button('Open attack3').click();
  await expect(editor.tab('attack3.xml')).toHaveAttribute('aria-selected', 'true');
  await editor.enter('Duration', '0.2');
  await expect(total).toHaveText('30');

  await editor.button('Walking and jumping').click();
  await editor.enter('Gravity', '0');
  await expect(table.getByRole('alert')).toHaveText('It must be at least 1.');
  await editor.field('Health').press('ArrowUp');
  await expect.poll(() => files.read('hero.character.xml')).toContain('Health="101"');
});
