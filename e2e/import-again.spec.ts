import { exported, seen } from '../electron/jobs/again/artist.fixture';
import { expectAccessible } from './support/access';
import { expect, test } from './support/test';

const BAKED = { isTrimmed: true };

test('the artist saves, and the designer brings it in: by review, by one click, and by a drop after a restart', async ({
  files,
  start,
}) => {
  files.write({ ...exported({ walk: [2, 6, 10] }, BAKED), 'hero/keyreel.json': '{ "version": 1 }' });
  const saved = async () =>
    (await seen(files.path('hero/walk.xml'))).map(({ arm, red, time }) => `${arm} ${red} ${time}`);
  let editor = await start(['hero']);
  const dialog = () => editor.page.getByRole('dialog');
  const banner = editor.page.getByRole('status').filter({ hasText: 'hero.json has changed' });
  await editor.drop(files.path('art/hero.json'));
  await editor.button('Import').click();
  await expect(editor.page).toHaveTitle('walk.xml — Keyreel');
  await expect(editor.button('hero.json')).toBeVisible();
  await editor.enter('Duration', '0.5');

  files.write(exported({ walk: [1, 2, 6, 10] }, { ...BAKED, red: 10 }));
  await banner.getByRole('button', { name: 'Review…' }).click();
  await expect(dialog()).toContainText('Keyframe 1 is new.');
  await expect(dialog().locator('.filmstrip li')).toHaveText(['New', '2', '3', '4']);
  await expectAccessible(editor);
  await editor.press('Enter');
  await expect(banner).toBeHidden();
  await editor.save();
  expect(await saved()).toEqual(['1 10 0.1', '2 10 0.5', '6 10 0.1', '10 10 0.1']);

  files.write(exported({ walk: [1, 2, 6, 10] }, { ...BAKED, red: 20 }));
  await banner.getByRole('button', { name: 'Import Again' }).click();
  await expect(editor.page.getByText('walk: Keyframes 1–4 have new art.')).toBeVisible();
  await editor.save();
  await editor.quit();

  files.write(exported({ walk: [2, 6] }, { ...BAKED, red: 30 }));
  editor = await start(['hero/walk.xml']);
  await editor.drop(files.path('art/hero.json'));
  await expect(dialog()).toContainText('The old keyframes 1, 4 are removed.');
  await dialog().getByRole('button', { name: 'Import', exact: true }).click();
  await expect(editor.page.getByText('1 animation was changed')).toBeVisible();
  await editor.save();
  // Not awaited until it is so: it would also go by itself, a little later.
  expect(await editor.page.getByText('1 animation was changed').count()).toBe(0);
  expect(await saved()).toEqual(['2 30 0.5', '6 30 0.1']);
});
