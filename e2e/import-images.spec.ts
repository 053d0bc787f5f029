import { apng, plainMovie, webp } from '../electron/files/movies/movies.fixture';
import { png, shown } from '../electron/jobs/pictures.fixture';
import { COLORS } from './support/samples';
import { expect, test } from './support/test';

test('a dropped pack of frames, and then animated images, are imported', async ({ files, start }) => {
  const frame = (index) => png(8, 8, () => [...COLORS[index], 255]);
  files.write({
    'Knight/Run/0.png': frame(0),
    'Knight/Run/1.png': frame(1),
    'Knight/Idle/Idle (1).png': frame(2),
    'Knight/Idle/Idle (2).png': frame(3),
    'Knight/preview.png': png(40, 30),
    'Knight/license.txt': 'CC0',
    'spark.png': apng(plainMovie(2)),
    'smoke.webp': webp(plainMovie(3)),
  });
  const editor = await start();
  const dialog = editor.page.getByRole('dialog');
  const rows = editor.panel('library').getByRole('option');

  await editor.drop(files.path('Knight'));
  await expect(dialog).toContainText('left out: preview.png');
  await editor.button('Import').click();
  await expect(rows).toHaveText([/^Idle/, /^Run/]);

  await editor.drop(files.path('spark.png'), files.path('smoke.webp'));
  await expect(dialog.getByRole('checkbox')).toHaveCount(2);
  await editor.button('Import').click();
  await expect(rows).toHaveText([/^Idle/, /^Run/, /^smoke/, /^spark/]);
  expect((await shown(files.path('Knight/smoke.xml'))).times).toEqual([0.05, 0.05, 0.05]);
});
