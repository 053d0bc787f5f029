import { expect, test } from 'vitest';
import { manualDisplay } from './display.fixture';
import { GameLoop } from './game-loop';

test('init, then input, update and render; then it sleeps', () => {
  const display = manualDisplay();
  const loop = new GameLoop(display, display);
  const log = [];
  loop.add({
    init: () => log.push('init'),
    update: () => log.push(loop.input.state('KeyA')),
    render: () => log.push('render'),
  });
  loop.send({ type: 'press', button: 'KeyA' });
  loop.send({ type: 'release', button: 'KeyA' });
  display.refresh(10);
  expect(log).toEqual(['init', 'Down', 'Up', 'render']);
  expect(display.isWanted).toBe(false);
});

test.each([
  [60, 60, 60],
  [144, 60, 60],
  [60, 30, 30],
  [30, 60, 30],
])('a %i Hz display under a cap of %i draws %i frames a second', (refreshRate, cap, expected) => {
  const display = manualDisplay(refreshRate);
  const loop = new GameLoop(display, display, cap);
  let elapsed = 0;
  loop.add({ update: (deltaTime) => (elapsed += deltaTime), isBusy: () => true });
  display.refresh(refreshRate * 10);
  expect(loop.time.frameCount / 10).toBeCloseTo(expected, 0);
  expect(Math.abs(loop.time.fps - expected)).toBeLessThan(1.5);
  expect(elapsed).toBeCloseTo(10, 0);
});

test('time asleep is in no frame’s delta', () => {
  const display = manualDisplay();
  const loop = new GameLoop(display, display);
  loop.add({});
  display.refresh(600);
  loop.wake();
  display.refresh();
  expect([loop.time.frameCount, loop.time.deltaTime]).toEqual([2, 0]);
});
