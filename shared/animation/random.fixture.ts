// Seeded generators of files as people write them, and of edits to them.
import fc from 'fast-check';
import * as edits from './edits';
import * as timing from './timing';
import { toFloat } from './values';

export const SEEDED = { seed: 20_261_225, numRuns: 400 };

const spelled = (value) =>
  fc.constantFrom(`${value}`, `${value}.0`, ` ${value} `, `${value}f`, `+${value}`, `${value}e0`);
const whole = fc.integer({ min: 1, max: 500 }).chain(spelled);
const time = fc.constantFrom('0.1', '.25', '0.15000001', '1e-1', '0.2f', '2');

const keyframe = fc.record({
  numbers: fc.tuple(whole, whole, whole, whole, time),
  before: fc.constantFrom('', '', '', '<!-- wind-up <Keyframe/> -->', ' '),
  extra: fc.constantFrom('', '', ' Tag="a > b & c"', ' PivotX="3" PivotY="4"'),
  inside: fc.constantFrom(
    '',
    '',
    '',
    '<Box Name="hit" X="1" Y="2" Width="3" Height="4"/><!--x--><Sound id="7"/>',
  ),
  after: fc.constantFrom('', '', '', ' <!-- hit -->'),
});

/** The text of a standard file that the game reads just as the editor does. */
export const fileText = fc
  .record({
    prolog: fc.constantFrom(
      '',
      '\ufeff',
      '<?xml version="1.0"?>\n',
      '\n\n<?xml version="1.0"?>\n',
      '<!-- é 한 -->\n',
    ),
    lineEnd: fc.constantFrom('\n', '\r\n', '\r', ''),
    indent: fc.constantFrom('    ', '\t', ''),
    quote: fc.constantFrom('"', "'"),
    space: fc.constantFrom('', ' '),
    keyframes: fc.array(keyframe, { maxLength: 6 }),
    epilog: fc.constantFrom('', '\n', '\n<!-- end -->\n'),
  })
  .map(({ prolog, lineEnd, indent, quote, space, keyframes, epilog }) => {
    const lines = keyframes.flatMap(
      ({ numbers: [x, y, width, height, seconds], before, extra, inside, after }) => [
        ...(before ? [indent + before] : []),
        `${indent}<Keyframe OffsetX="${x}" OffsetY${space}=${space}"${y}" SizeX="${width}" SizeY="${height}" Time="${seconds}"${extra}` +
          (inside ? `>${inside}</Keyframe>` : `${space}/>`) +
          after,
      ],
    );
    const root = [
      '<Animation Name="R & D &amp; 007" Loop="True" TexturePath="TODO" Author="x">',
      ...lines,
      '</Animation>',
    ];
    return (prolog + root.join('\n') + epilog).replaceAll('\n', lineEnd).replaceAll('"', quote);
  });

const float = fc.double({ min: 0.001, max: 4000, noNaN: true }).map(toFloat);
const withValue = (values, edit) => values.map((value) => (animation, ids) => edit(animation, ids, value));

/** Any edit, as a function of an animation and the ids it acts on. */
const edit = fc.oneof(
  fc.constantFrom(edits.duplicate, edits.remove, edits.reverse, edits.pingPong),
  withValue(fc.nat(8), edits.moveTo),
  withValue(float, timing.setTime),
  withValue(fc.constantFrom(0.5, 1.1, 3), timing.scaleTime),
  withValue(fc.constantFrom(0.4, 1), timing.fitLength),
  withValue(fc.constantFrom(30, 60), timing.snapToUpdates),
  withValue(float, (animation, ids, x) => edits.updateKeyframes(animation, ids, () => ({ x }))),
  withValue(float, (animation, ids, x) =>
    edits.updateKeyframes(animation, ids, () => ({ points: [{ name: '<"', x, y: 0 }], boxes: [] })),
  ),
  withValue(float, (animation, _ids, x) =>
    edits.insertFrames(animation, 1, [{ x, y: 0, width: 8, height: 8, time: 0.1 }]),
  ),
  withValue(fc.boolean(), (animation, _ids, loop) => edits.setProperties(animation, { loop })),
  withValue(
    fc.oneof(fc.string({ unit: 'grapheme' }), fc.constant('"\'<&amp;>\n\t-->')),
    (animation, _ids, name) => edits.setProperties(animation, { name }),
  ),
);

/** A run of edits, each on some of the keyframes. */
export const editRun = fc.array(
  fc.tuple(edit, fc.nat(255)).map(([change, mask]) => (animation) => {
    const chosen = animation.keyframes.filter((_, index) => mask & (1 << (index % 8)));
    return change(animation, new Set(chosen.map(({ id }) => id)));
  }),
  { maxLength: 8 },
);

export const numbersOf = ({ keyframes }) =>
  keyframes.map(({ x, y, width, height, time }) => [x, y, width, height, time]);

const JUNK = [
  '<',
  '>',
  '"',
  "'",
  '&',
  '/',
  '\0',
  '<!--',
  '-->',
  '<![CDATA[',
  ']]>',
  '<?',
  '?>',
  '<!',
  '</Keyframe>',
  '=',
  '\ud800',
  ' __proto__="1"',
  '<constructor/>',
];
const mutation = fc.tuple(
  fc.nat(),
  fc.nat(6),
  fc.oneof(fc.constantFrom('', ...JUNK), fc.string({ maxLength: 2 })),
);

/** A valid file with a few characters cut out or put in. */
export const mutatedText = fc
  .tuple(fileText, fc.array(mutation, { minLength: 1, maxLength: 3 }))
  .map(([text, changes]) =>
    changes.reduce(
      (current, [at, cut, junk]) =>
        current.slice(0, at % text.length) + junk + current.slice((at % text.length) + cut),
      text,
    ),
  );
