// Characters as folders of files.
import fc from 'fast-check';
import { inSpelling } from '#shared/animation/convert';
import { ENGINES, MOMENTS } from '#shared/animation/game-engine';
import { DIALECTS, FILE_TIME_UNITS } from '#shared/animation/model';
import { toFloat } from '#shared/animation/values';
import { writeAnimation } from '#shared/animation/write';
import { writeCharacterFile } from '#shared/character/file/write';
import { guessCharacter } from '#shared/character/guess/guess';
import { CONTROLS, filesOf as namedFiles, PLAIN_MOVE, TRIGGERS } from '#shared/character/model';
import { troupes } from '#shared/character/rules/random.fixture';
import { clipsOf, FIGHTER } from '#shared/character/stage.fixture';

export const SEED = Number(process.env.KEYREEL_SEED ?? 17);

export const CHARACTER = 'hero.character.xml';

export const filesOf = ({ character, clips }, spelling = ENGINES.standard) => ({
  [CHARACTER]: writeCharacterFile({ character }),
  ...Object.fromEntries([...clips].map(([file, clip]) => [file, writeAnimation(inSpelling(clip, spelling))])),
});

/** It has a combo on X, and all the roles. */
export function fighterFiles(changed = {}, own = {}) {
  const clips = clipsOf({ ...FIGHTER, ...changed });
  return filesOf({ character: { ...guessCharacter(clips), ...own }, clips });
}

const maybe = (each) => fc.option(each, { nil: undefined, freq: 2 });
/** Halves of a unit, where rounding is in doubt, and floats with all their digits. */
const lengths = (min, max) =>
  fc
    .oneof(
      fc.integer({ min, max }),
      fc.integer({ min: 512 * min, max: 512 * max }).map((count) => count / 512),
      fc.integer({ min: 1e6 * min, max: 1e6 * max }).map((count) => count / 1e6),
    )
    .map(toFloat);

const shapes = fc.record({
  x: fc.nat(500),
  width: lengths(20, 60),
  height: lengths(20, 60),
  pivot: maybe(fc.record({ x: lengths(0, 40), y: lengths(0, 40) })),
  ground: maybe(lengths(10, 40)),
});

const traits = fc.record({
  runSpeed: lengths(0, 400),
  health: fc.constantFrom(60, 200, 1000, 1000),
  hurt: maybe(
    fc.record({ x: lengths(-5, 15), y: lengths(-5, 15), width: lengths(0, 40), height: lengths(0, 40) }),
  ),
});

const controls = fc.record({
  trigger: fc.constantFrom('held', 'held', 'held', 'toggled'),
  speed: maybe(lengths(0, 150)),
});

/** What chance seldom gives: a combo on one key, and a held dash that has lost its animation. */
const USUAL_MOVES = [
  { name: 'one', keys: ['KeyX'], look: { any: 'b.xml' } },
  { name: 'two', follows: 'ONE', look: { any: 'c.xml' } },
  { name: 'three', follows: 'c.xml', look: { any: 'd.xml' } },
  {
    name: 'four',
    keys: ['KeyV'],
    trigger: 'held',
    look: { any: 'gone.xml' },
    movement: { kind: 'forward', amount: 50 },
  },
].map((move) => ({ ...PLAIN_MOVE, ...move }));

/** The random characters of the rules' own tests, with all that a file can add. */
export const characters = fc
  .record({
    troupe: troupes,
    shapes: fc.array(shapes, { minLength: 7, maxLength: 7 }),
    traits,
    controls: fc.array(controls, { minLength: CONTROLS.length, maxLength: CONTROLS.length }),
    jump: fc.constantFrom('pressed', 'pressed', ...TRIGGERS),
    secondKey: fc.constantFrom('KeyC', 'Pad3'),
    moves: fc.constantFrom(USUAL_MOVES, undefined, undefined),
  })
  .map(({ troupe: { character, clips }, shapes, traits, controls, jump, secondKey, moves }) => {
    let count = 0;
    const shaped = (keyframe) => ({ ...keyframe, ...shapes[count++ % shapes.length] });
    const own = Object.fromEntries(
      CONTROLS.map((name, place) => [name, { ...character.controls[name], ...controls[place] }]),
    );
    return {
      character: {
        ...character,
        ...traits,
        moves: moves ?? character.moves,
        controls: {
          ...own,
          run: { ...own.run, keys: [...own.run.keys, secondKey] },
          jump: { ...own.jump, trigger: jump },
        },
      },
      clips: new Map(
        [...clips].map(([file, clip]) => [file, { ...clip, keyframes: clip.keyframes.map(shaped) }]),
      ),
    };
  })
  // A game knows only the animations that the character names.
  .filter(({ character, clips }) => namedFiles(character).some((file) => clips.has(file)));

/** The spelling of a game's files, and its `keyreel.json`. */
export const games = fc
  .record({
    updateRate: fc.constantFrom(30, 59.94, 60, 60, 144),
    dialect: fc.constantFrom(...DIALECTS),
    own: maybe(
      fc.record({ timeUnit: fc.constantFrom(...FILE_TIME_UNITS), movesOn: fc.constantFrom(...MOMENTS) }),
    ),
  })
  .map(({ updateRate, dialect, own }) => ({
    spelling: { ...ENGINES[dialect], ...own },
    settings: { version: 1, updateRate, engine: own && { dialect, ...own } },
  }));
