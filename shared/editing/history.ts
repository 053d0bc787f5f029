import type { Message } from '../locales/message';

export interface StepName {
  readonly label: Message;
  /** Steps in different histories with the same link were one edit, and are undone together. */
  readonly link?: symbol;
  /** The document that was showing when it was made. */
  readonly madeIn?: string;
}

export interface Step<State> extends StepName {
  /** What undoing this step, or redoing it, brings back. */
  readonly state: State;
  /** Counts up with every step that is made, undone or redone, in any history. */
  readonly turn: number;
}

/** States share whatever an edit left alone, so nobody has to write an inverse. */
export interface History<State> {
  readonly past: readonly Step<State>[];
  readonly present: State;
  readonly future: readonly Step<State>[];
}

export type Direction = 'past' | 'future';

/** A step costs memory in step with its weight, so a huge document keeps fewer steps. */
export const HISTORY_BOUNDS = { steps: 1_000, weight: 2_000_000 };

let turns = 0;

export const startHistory = <State>(present: State): History<State> => ({ past: [], present, future: [] });

export function record<State>(
  history: History<State>,
  present: State,
  name: StepName,
  weigh: (state: State) => number = () => 1,
): History<State> {
  const step = { ...name, state: history.present, turn: ++turns };
  const past = [...history.past, step].slice(-HISTORY_BOUNDS.steps);
  let weight = 0;
  const tooOld = past.findLastIndex(({ state }) => (weight += weigh(state)) > HISTORY_BOUNDS.weight);
  return { past: past.slice(tooOld + 1), present, future: [] };
}

/** Undoes a step into the past, or redoes one into the future. */
export function travel<State>(history: History<State>, direction: Direction): History<State> {
  const step = history[direction].at(-1);
  if (!step) return history;
  const opposite = direction === 'past' ? 'future' : 'past';
  return {
    ...history,
    present: step.state,
    [direction]: history[direction].slice(0, -1),
    [opposite]: [...history[opposite], { ...step, state: history.present, turn: ++turns }],
  };
}

export const statesIn = <State>({ past, present, future }: History<State>): State[] => [
  present,
  ...[...past, ...future].map(({ state }) => state),
];

/** Changes every state alike, for something that undoing must not take back. */
export function rewriteHistory<State>(
  history: History<State>,
  change: (state: State) => State,
): History<State> {
  const rewrite = (step: Step<State>) => ({ ...step, state: change(step.state) });
  return {
    past: history.past.map(rewrite),
    present: change(history.present),
    future: history.future.map(rewrite),
  };
}

/** Drops the steps that a rewrite has left with nothing to do. */
export function withoutEmptySteps<State>(
  { past, present, future }: History<State>,
  isSame: (a: State, b: State) => boolean,
): History<State> {
  const kept = (steps: readonly Step<State>[]) =>
    steps.filter(({ state }, index) => !isSame(state, steps[index + 1]?.state ?? present));
  return { past: kept(past), present, future: kept(future) };
}

/** Drops a past step from under later ones. `takeBack` undoes it in each of their states. */
export function withoutStep<State>(
  { past, present }: History<State>,
  index: number,
  takeBack: (state: State) => State,
): History<State> {
  const later = rewriteHistory({ past: past.slice(index + 1), present, future: [] }, takeBack);
  return { ...later, past: [...past.slice(0, index), ...later.past] };
}
