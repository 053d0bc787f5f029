import { cpSync, readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { test } from './support/test';

const HIT_BOX = [255, 93, 108];

test('the compass mirrors a hit box, opens a direction, and all are retimed and saved together', async ({
  files,
  start,
}) => {
  cpSync('examples/nib', files.path('nib'), { recursive: true });
  const editor = await start(['nib/attack_right.xml']);
  await editor.button('Compass').click();
  await editor.press('Home', '.');
  const [left, right] = ['Left: attack_right.xml, mirrored', 'Right: attack_right.xml'].map((name) =>
    editor.button(name),
  );
  await expect(right).toHaveAttribute('aria-current', 'true');
  const [boxes, west, east] = [
    await editor.whereIs('preview', HIT_BOX),
    await left.boundingBox(),
    await right.boundingBox(),
  ];
  expect(boxes.x).toBeLessThan(west.x + west.width / 4);
  expect(boxes.x + boxes.width).toBeGreaterThan(east.x + (3 * east.width) / 4);

  await editor.button('Up: attack_up.xml').click();
  await expect(editor.tab('attack_up.xml')).toHaveAttribute('aria-selected', 'true');
  await editor.button('All Directions').click();
  await expect(editor.page.getByText('Changes to timing and marks apply to every direction.')).toBeVisible();
  await editor.enter('Duration', '0.2');
  await editor.panel('preview').focus();
  await editor.press('ArrowDown');
  await expect(editor.button('Down: attack_down.xml')).toHaveAttribute('aria-current', 'true');
  await editor.save();
  for (const way of ['up', 'down', 'right'])
    expect(readFileSync(files.path(`nib/attack_${way}.xml`), 'utf8').match(/(?<=Time=")[\d.]+/g)).toEqual([
      '0.1',
      '0.2',
      '0.1',
      '0.15',
    ]);
});
