import { expect, test } from 'vitest';
import { gapsIn } from './gaps';
import { firstSpoken } from './languages';
import { loadTranslator } from './translator';

test.each([
  [['ko-KR', 'en-US'], 'ko'],
  [['fr-FR', 'zh-Hans-CN', 'en'], 'zh'],
  [['zh_CN'], 'zh'],
  [['en-GB', 'ko'], 'en'],
  [['kok-IN'], 'en'],
  [[], 'en'],
])('the system languages %j give %s', (preferred, language) => {
  expect(firstSpoken(preferred)).toBe(language);
});

test('one of a kind is named, and several are counted, also where the language has no plural', async () => {
  const translate = await loadTranslator('zh');
  expect(translate('closing.title', { count: 1, name: 'walk.xml' })).toBe('保存对 walk.xml 的更改？');
  expect(translate('closing.title', { count: 2, name: 'walk.xml' })).toBe('保存对 2 个动画的更改？');
  expect(translate('problems.count', { count: 1 })).toBe('1 个问题');
});

test('a message inside a message is translated too', async () => {
  const translate = await loadTranslator('ko');
  expect(translate('menu.undoStep', { step: { key: 'step.move' } })).toBe('이동 실행 취소');
});

test.each([
  [{ files_other: '{{count}}', files_one: '{{name}}' }, ['title is missing']],
  [{ title: 'T', files_other: '{{count}}' }, ['files_one has {{count}}, and needs {{name}}']],
  [
    { title: 'T', files_other: 'n', files_one: '{{name}}' },
    ['files_other has no placeholder, and needs {{count}}'],
  ],
  [{ title: 'T', files_other: '{{count}}', files_one: '{{name}}', old: 'O' }, ['old is not in the source']],
])('a gap in a translation is named', (translation, gaps) => {
  const source = { title: 'Title', files_one: 'The file {{name}}', files_other: '{{count}} files' };
  expect(gapsIn(translation, source)).toEqual(gaps);
});
