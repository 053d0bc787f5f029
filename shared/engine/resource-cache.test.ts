import { expect, test } from 'vitest';
import { ResourceCache } from './resource-cache';

function countingCache() {
  const log = [];
  const source = { isBroken: false, loads: 0 };
  const cache = new ResourceCache({
    load: async (key) => (source.isBroken ? Promise.reject(new Error('cut off')) : `${key}${++source.loads}`),
    free: (resource) => log.push(`free ${resource}`),
    onChange: () => undefined,
  });
  return { cache, log, source };
}

test('loads once, and frees with the last holder', async () => {
  const { cache, log, source } = countingCache();
  const [first, second] = [cache.hold('a'), cache.hold('a')];
  await Promise.resolve();
  first();
  first();
  expect([cache.get('a'), source.loads, log]).toEqual(['a1', 1, []]);
  second();
  expect([cache.keys, log]).toEqual([[], ['free a1']]);
});

test('what arrives after its last holder has gone is freed', async () => {
  const { cache, log } = countingCache();
  cache.hold('a')();
  await Promise.resolve();
  expect(log).toEqual(['free a1']);
});

test('a failed reload keeps the old resource', async () => {
  const { cache, source } = countingCache();
  cache.hold('a');
  await Promise.resolve();
  source.isBroken = true;
  await cache.reload('a');
  expect([cache.get('a'), cache.errorOf('a')]).toEqual(['a1', undefined]);
});
