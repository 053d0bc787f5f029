import { expect, test } from 'vitest';
import { Ledger } from './ledger';

test('what is never given back is a leak, named with where it was made', () => {
  const ledger = new Ledger();
  const released = [];
  ledger.track('listener', 'title', () => released.push('title'));
  ledger.keepForLife('listener');
  ledger.track('sheet', 'pip.png', () => released.push('pip.png'))();
  const forgetful = () => ledger.track('watcher', '/art', () => released.push('/art'));
  forgetful();

  expect(released).toEqual(['pip.png']);
  expect(['sheet', 'watcher', 'listener'].map((kind) => ledger.count(kind))).toEqual([0, 1, 0]);
  expect(ledger.describeLeaks().slice(0, 2)).toEqual([
    'leak: watcher /art',
    expect.stringMatching(/at forgetful .*ledger\.test\.ts/),
  ]);
});

test('what is taken for life later does not hide a leak from before it', () => {
  const ledger = new Ledger();
  ledger.track('listener', 'panel', () => undefined);
  ledger.takeForLife('listener', () => ledger.track('listener', 'title', () => undefined));
  expect(ledger.describeLeaks().filter((line) => line.startsWith('leak'))).toEqual(['leak: listener panel']);
});
