import { character } from './support/samples';
import { expect, test } from './support/test';

test('the window opens what a pattern matches, and names one that has no match', async ({ files, start }) => {
  files.write(character());
  const { page } = await start(['*.XML', 'jump*.xml']);
  await expect(page.getByRole('tab')).toContainText(['idle.xml', 'walk.xml']);
  await expect(page.getByText('jump*.xml: No file or folder matches')).toBeVisible();
});
