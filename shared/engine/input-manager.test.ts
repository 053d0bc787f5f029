import { expect, test } from 'vitest';
import { InputManager } from './input-manager';

const press = (button, at?) => ({ type: 'press', button, at });
const release = (button) => ({ type: 'release', button });

/** One list of events for each update; gives what `ask` says after each. */
function after(updates, ask = (input) => input.state('KeyA')) {
  const input = new InputManager();
  return updates.map((events) => {
    events.forEach((event) => input.push(event));
    input.update();
    ask(input);
    return ask(input);
  });
}

test('a held key goes Down, Press, Up, None, however often the system repeats it', () => {
  expect(after([[press('KeyA')], [press('KeyA')], [], [release('KeyA')], []])).toEqual([
    'Down',
    'Press',
    'Press',
    'Up',
    'None',
  ]);
});

test('taps shorter than an update are each seen', () => {
  const tap = [press('KeyA'), release('KeyA')];
  expect(after([[...tap, ...tap], [], [], [], []])).toEqual(['Down', 'Up', 'Down', 'Up', 'None']);
});

test('the four questions', () => {
  const ask = (input) =>
    ['pressedOnce', 'releasedOnce', 'held', 'toggled'].filter((question) => input[question]('KeyA')).join();
  expect(after([[press('KeyA')], [], [release('KeyA')], [], [press('KeyA')]], ask)).toEqual([
    'pressedOnce,held,toggled',
    'held,toggled',
    'releasedOnce,toggled',
    'toggled',
    'pressedOnce,held',
  ]);
});

test('losing the focus releases everything', () => {
  expect(after([[press('KeyA'), { type: 'blur' }], [], []])).toEqual(['Down', 'Up', 'None']);
});

test('a click is seen where it happened', () => {
  const events = [press('Mouse0', { x: 1, y: 2 }), { type: 'move', at: { x: 9, y: 9 } }];
  expect(after([events, []], (input) => input.pointer.x)).toEqual([1, 9]);
});
