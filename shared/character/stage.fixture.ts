import { createAnimation } from '../animation/model';
import { guessControls } from './guess';
import { Playtest } from './playtest';

/** Each keyframe fires an event whose value is its number. */
export const clip = (times, loop = true, name = '') =>
  createAnimation(
    { name, loop },
    times.map((time, index) => ({
      x: 0,
      y: 0,
      width: 40,
      height: 40,
      time,
      events: [{ name: 'frame', value: `${index + 1}` }],
    })),
  );

export const clipsOf = (clips) => new Map(Object.entries(clips).map(([stem, each]) => [`${stem}.xml`, each]));

export const HERO = {
  idle: clip([0.2, 0.2]),
  walk: clip([0.1, 0.1, 0.1]),
  run: clip([0.05, 0.05]),
  jump: clip([0.1, 0.1, 0.2, 0.1, 0.1], false),
  attack: clip([0.1, 0.1, 0.1]),
};

/** A play-test of these clips, with their guessed bindings unless others are given. */
export function stage({ clips = HERO, bindings = undefined, ...more } = {}) {
  const guessed = guessControls(clipsOf(clips));
  const controls = {
    ...guessed,
    bindings: bindings?.map((each) => ({ interruptible: true, ...each })) ?? guessed.bindings,
  };
  const scene = { clips: clipsOf(clips), controls, rate: 60, asAuthored: false, ...more };
  const playtest = new Playtest();
  const events = [];
  /** What each update showed. */
  const trace = (updates) =>
    Array.from({ length: updates }, () => {
      events.push(...playtest.step(scene));
      const { pose, x, height, facing } = playtest.run.character;
      return { name: pose?.file.replace('.xml', ''), index: pose?.index, x, height, facing };
    });
  const press = (key) => playtest.setButton(key, true);
  const release = (key) => playtest.setButton(key, false);
  return {
    scene,
    playtest,
    events,
    trace,
    press,
    release,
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
