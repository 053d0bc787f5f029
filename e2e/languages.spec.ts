import { clippedTexts } from './support/access';
import { animationXml, character } from './support/samples';
import { visitScreens } from './support/screens';
import { expect, test } from './support/test';

const menuTitles = (editor) =>
  editor.inMain(({ Menu }) => Menu.getApplicationMenu().items.map(({ label }) => label));

test('the window, its problems and its menu switch language at once, and keep it', async ({
  files,
  start,
}) => {
  files.write({ ...character(), 'walk.xml': animationXml({ name: '' }) });
  const editor = await start(['walk.xml']);
  await editor.enter('Duration', '0.3');
  await editor.command('Problems');
  await editor.command('한국어 (Korean)');
  await expect(editor.field('지속 시간')).toHaveValue('0.3');
  await expect(editor.button('지속 시간 변경 실행 취소')).toBeEnabled();
  await expect(editor.page.getByText('Name이 비어 있습니다.')).toBeVisible();
  await expect.poll(() => menuTitles(editor)).toContain('파일');

  await editor.choose('chinese');
  await expect(editor.page.getByText('Name 为空。')).toBeVisible();
  await editor.quit('不保存');

  const again = await start();
  await expect(again.field('时长')).toHaveValue('0.1');
  await expect(again.page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
  expect(await menuTitles(again)).toContain('文件');
});

for (const [locale, open] of [
  ['ko_KR', '열기…'],
  ['zh_CN', '打开…'],
]) {
  test(`a system in ${locale} is followed, and no text is clipped on any screen`, async ({
    files,
    start,
  }) => {
    test.skip(process.platform !== 'linux', 'Only Linux takes its language from the environment.');
    const editor = await start([], { env: { LANGUAGE: locale } });
    await expect(editor.button(open)).toBeVisible();
    await visitScreens(editor, files, async (screen) => {
      expect.soft(await clippedTexts(editor), screen).toEqual([]);
    });
  });
}
