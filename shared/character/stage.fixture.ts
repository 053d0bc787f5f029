import { createAnimation } from '../animation/model';
import { buildRig } from './rig/build-rig';
import { guessCharacter } from './guess/guess';
import { PLAIN_MOVE } from './model';
import { Playtest } from './play/playtest';
import { positionOf } from './play/run';

/** Each keyframe fires an event whose value is its number. A keyframe is its time, or its fields. */
export const clip = (frames, loop = true, name = '') =>
  createAnimation(
    { name, loop },
    frames.map((frame, index) => {
      const { events = [], ...fields } = typeof frame === 'number' ? { time: frame } : frame;
      const numbered = [{ name: 'frame', value: `${index + 1}` }, ...events];
      return { x: 0, y: 0, width: 40, height: 40, time: 0.1, ...fields, events: numbered };
    }),
  );

export const clipsOf = (clips) => new Map(Object.entries(clips).map(([stem, each]) => [`${stem}.xml`, each]));

/** It reaches a dummy that stands 50 pixels ahead. */
export const hit = (more = {}) => ({
  boxes: [{ name: 'hit', x: 30, y: 10, width: 40, height: 10, ...more }],
});

export const HERO = {
  idle: clip([0.2, 0.2]),
  walk: clip([0.1, 0.1, 0.1]),
  run: clip([0.05, 0.05]),
  jump: clip([0.1, 0.1, 0.2, 0.1, 0.1], false),
  attack: clip([0.1, 0.1, 0.1]),
};

export const FIGHTER = {
  ...HERO,
  jump: clip([0.1, 0.2], false),
  fall: clip([0.1, 0.1]),
  land: clip([0.05, 0.1], false),
  attack: clip([0.1, hit(), 0.1], false),
  attack2: clip([0.1, hit(), 0.1], false),
  attack3: clip([0.1, hit({ push: 30 }), 0.1, 0.1], false),
  hurt: clip([0.1, 0.1], false),
  death: clip([0.1, 0.1], false),
};

/** The guessed character, with `moves` in place of its own and any other of its fields changed. */
export function rigOf({
  clips = HERO,
  effects = {},
  moves = undefined,
  character = {},
  rate = 60,
  ...timing
} = {}) {
  const guessed = guessCharacter(clipsOf(clips));
  const own = {
    ...guessed,
    ...character,
    moves: moves?.map((move) => ({ ...PLAIN_MOVE, ...move })) ?? character.moves ?? guessed.moves,
  };
  return buildRig({ character: own, clips: clipsOf(clips), effects: clipsOf(effects) }, { rate, ...timing });
}

/** A play-test of what `rigOf` is given, against a `dummy` of the same if asked. */
export function stage({ dummy = undefined, ...setup } = {}) {
  const sceneOf = (now) => ({
    rig: rigOf(now),
    rate: now.rate ?? 60,
    dummy: dummy && { rig: rigOf({ ...now, ...dummy }), distance: dummy.distance ?? 50 },
  });
  const playtest = new Playtest(sceneOf(setup));
  const [events, hits] = [[], []];
  const look = (actor) => ({
    name: actor.pose.clip?.file.replace('.xml', ''),
    index: actor.pose.keyframe?.index,
    mirrored: actor.pose.mirrored,
    ...positionOf(actor),
  });
  /** What each update showed. */
  const trace = (updates) =>
    Array.from({ length: updates }, () => {
      const outcome = playtest.step();
      const { player, dummy: target, updates: count } = playtest.run;
      events.push(...outcome.events);
      hits.push(...outcome.hits.map(({ box }) => ({ ...box, update: count - 1 })));
      return { ...look(player), dummy: target && look(target) };
    });
  const press = (key) => playtest.setButton(key, true);
  const release = (key) => playtest.setButton(key, false);
  return {
    playtest,
    events,
    hits,
    trace,
    press,
    release,
    edit: (changes) => (playtest.scene = sceneOf({ ...setup, ...changes })),
    tap: (key) => [press, release].forEach((change) => change(key)),
    after: (updates) => trace(updates).at(-1),
    /** Such as `attack 18, idle 2`: what played, and for how many updates. */
    story(updates, describe = ({ name }) => name) {
      const parts = [];
      for (const shown of trace(updates).map(describe)) {
        if (parts.at(-1)?.[0] === shown) parts.at(-1)[1]++;
        else parts.push([shown, 1]);
      }
      return parts.map((part) => part.join(' ')).join(', ');
    },
  };
}
