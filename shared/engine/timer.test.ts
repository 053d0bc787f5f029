import { expect, test } from 'vitest';
import { manualDisplay } from './display.fixture';
import { Timer } from './timer';

function startedTimer(interval) {
  const clock = manualDisplay();
  clock.wait(500);
  const timer = new Timer(clock, interval);
  timer.start();
  return { clock, timer };
}

test('run time stands still while paused', () => {
  const { clock, timer } = startedTimer(10);
  clock.wait(25);
  timer.pause();
  clock.wait(1000);
  expect([timer.startPoint, timer.runTime, timer.isPaused, timer.tick(), timer.tick()]).toEqual([
    500,
    25,
    true,
    2,
    0,
  ]);
  timer.resume();
  clock.wait(5);
  expect([timer.runTime, timer.isPaused, timer.tick()]).toEqual([30, false, 1]);
});

test('late ticks do not drift', () => {
  const { clock, timer } = startedTimer(1000 / 60);
  let ticks = 0;
  for (let wait = 0; wait < 500; wait++) {
    clock.wait(20);
    ticks += timer.tick();
  }
  expect(ticks).toBe(600);
});

test('a new interval keeps the progress of the tick under way', () => {
  const { clock, timer } = startedTimer(10);
  clock.wait(15);
  timer.tick();
  timer.interval = 100;
  clock.wait(49);
  expect(timer.tick()).toBe(0);
  clock.wait(1);
  expect(timer.tick()).toBe(1);
});
