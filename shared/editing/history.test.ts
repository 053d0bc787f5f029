import fc from 'fast-check';
import { expect, test } from 'vitest';
import { setProperties } from '../animation/edits';
import { createAnimation } from '../animation/model';
import { editRun, fileText, SEEDED } from '../animation/random.fixture';
import { readAnimation } from '../animation/read';
import { writeAnimation } from '../animation/write';
import { ANIMATION, applyEdit } from './animation-document';
import { createDocument, historyWith, isUnsaved, travelTogether } from './document';
import { HISTORY_BOUNDS, travel } from './history';

const step = (document, edit, link?) => ({
  ...document,
  history: historyWith(document, applyEdit(document.history.present, edit), {
    label: { key: 'step.move' },
    link,
  }),
});
const named = (name) => (animation) => setProperties(animation, { name });
const textOf = ({ present }) => writeAnimation(present.content);

test('any run of edits, undone, gives the original bytes, and redone the edited ones', () => {
  fc.assert(
    fc.property(fileText, editRun, (text, run) => {
      const edited = run.reduce(
        (document, edit) => step(document, edit),
        createDocument(ANIMATION, 'a', readAnimation(text)),
      );
      const undone = run.reduce((history) => travel(history, 'past'), edited.history);
      expect([textOf(undone), isUnsaved({ ...edited, history: undone })]).toEqual([text, false]);
      expect(textOf(run.reduce((history) => travel(history, 'future'), undone))).toBe(textOf(edited.history));
    }),
    SEEDED,
  );
});

test('a linked step is undone from any of its documents, but never from under a later edit', () => {
  const link = Symbol();
  const [a, b, c] = ['a', 'b', 'c'].map((id) =>
    step(createDocument(ANIMATION, id, createAnimation({ name: 'old' })), named('linked'), link),
  );
  const undone = travelTogether([a, b, step(c, named('later'))], 'b', 'past');
  expect(undone.map(({ history }) => history.present.content.name)).toEqual(['old', 'old', 'later']);
});

test('history is bounded by steps and by size', () => {
  const stepsKept = (keyframes, edits) => {
    let document = createDocument(ANIMATION, 'a', createAnimation({}, Array(keyframes).fill({ time: 1 })));
    for (let count = 0; count < edits; count++) document = step(document, named(String(count)));
    return document.history.past.length;
  };
  expect([stepsKept(1, 1_100), stepsKept(200_000, 20)]).toEqual([HISTORY_BOUNDS.steps, 10]);
});
