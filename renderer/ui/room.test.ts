import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changed, FOLDS, placeIn, sideWidthIn, WIDTHS } from './room';

const roomOf = (width, height, more = {}) => ({ size: { width, height }, wishes: [], chosen: {}, ...more });
const having = (place, room) => FOLDS.filter((fold) => placeIn(room, fold) === place);

test.each([
  [1360, 860, []],
  [1366, 670, []],
  [1093, 516, ['problems']],
  [900, 533, ['library', 'problems']],
  [911, 430, ['library', 'lanes', 'problems']],
  [600, 355, ['library', 'preview', 'inspector', 'lanes', 'problems']],
])('%i × %i folds %j', (width, height, folded) => {
  expect(having('folded', roomOf(width, height))).toEqual(folded);
});

test('a panel opens beside the centre where there is room, and otherwise over it', () => {
  const chosen = { library: true, inspector: true };
  expect(having('drawer', roomOf(911, 430, { chosen }))).toEqual([]);
  expect(having('drawer', roomOf(600, 355, { chosen }))).toEqual(['library']);
  expect(having('drawer', roomOf(450, 265, { chosen }))).toEqual(['library', 'inspector']);
});

test('a view’s wishes count only in a small window, and never open a drawer', () => {
  const wishes = [{ inspector: true, timeline: false }];
  expect(having('folded', roomOf(1360, 860, { wishes }))).toEqual([]);
  expect(having('docked', roomOf(600, 355, { wishes }))).toEqual(['inspector']);
  expect(having('drawer', roomOf(450, 265, { wishes }))).toEqual([]);
});

test('a choice outlasts a slight resize, but a larger window gets its panels back', () => {
  const room = roomOf(600, 355, { chosen: { library: true, inspector: false } });
  expect(placeIn(changed(room, { size: { width: 610, height: 360 } }), 'library')).toBe('drawer');
  const large = changed(room, { size: { width: 1360, height: 860 } });
  expect(having('folded', large)).toEqual([]);
  expect(placeIn(changed(large, { size: room.size }), 'library')).toBe('folded');
});

test('whatever is opened, the side panels leave the centre its width', () => {
  const openings = fc.dictionary(fc.constantFrom(...FOLDS), fc.boolean());
  const [widths, heights] = [fc.integer({ min: 450, max: 2000 }), fc.integer({ min: 250, max: 1200 })];
  fc.assert(
    fc.property(widths, heights, openings, openings, (width, height, wish, chosen) => {
      const room = roomOf(width, height, { wishes: [wish], chosen });
      const docked = having('docked', room);
      const library = docked.includes('library') ? WIDTHS.library : 0;
      const side = docked.includes('preview') || docked.includes('inspector') ? sideWidthIn(room.size) : 0;
      expect(width - 2 * WIDTHS.rail - library - side).toBeGreaterThanOrEqual(WIDTHS.leastCentre);
    }),
  );
});
