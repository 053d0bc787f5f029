import { expect, test } from 'vitest';
import { animationXml } from '../../e2e/support/samples';
import { scratch } from '../cli/console.fixture';
import { freePlaces } from './library';

test('a new animation gets a file and a Name that no other has, on disk or unsaved', async () => {
  const path = scratch({
    'walk.xml': animationXml(),
    'run.xml': animationXml({ name: 'Walk-2' }),
    'old.xml': animationXml({ name: 'Jump' }),
  });
  const wanted = [
    { stem: 'walk', name: 'Walk' },
    { stem: 'Jump', name: 'Jump' },
    { stem: 'fall', name: 'Fall' },
  ];
  expect(await freePlaces(path(), wanted, ['Walk-3'])).toEqual([
    { path: path('walk-2.xml'), name: 'Walk-4' },
    { path: path('Jump.xml'), name: 'Jump-2' },
    { path: path('fall.xml'), name: 'Fall' },
  ]);
});
