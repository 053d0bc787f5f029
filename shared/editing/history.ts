import type { Animation, KeyframeId } from '../animation/model';
import type { Message } from '../locales/message';
import type { Selection } from './selection';

/** Snapshots share whatever an edit left alone, so nobody has to write an inverse. */
export interface Snapshot {
  readonly animation: Animation;
  readonly selection: Selection<KeyframeId>;
}

export interface StepName {
  readonly label: Message;
  /** Steps in different documents with the same link were one edit, and are undone together. */
  readonly link?: symbol;
}

interface Step extends StepName {
  /** What undoing this step, or redoing it, brings back. */
  readonly snapshot: Snapshot;
}

export interface History {
  readonly past: readonly Step[];
  readonly present: Snapshot;
  readonly future: readonly Step[];
}

export type Direction = 'past' | 'future';

/** A step costs memory in step with its keyframes, so a huge animation keeps fewer steps. */
export const HISTORY_BOUNDS = { steps: 1_000, keyframes: 2_000_000 };

export const startHistory = (present: Snapshot): History => ({ past: [], present, future: [] });

export function record(history: History, snapshot: Snapshot, name: StepName): History {
  if (snapshot.animation === history.present.animation) return { ...history, present: snapshot };
  const past = [...history.past, { ...name, snapshot: history.present }].slice(-HISTORY_BOUNDS.steps);
  let keyframes = 0;
  const tooOld = past.findLastIndex(
    (step) => (keyframes += step.snapshot.animation.keyframes.length) > HISTORY_BOUNDS.keyframes,
  );
  return { past: past.slice(tooOld + 1), present: snapshot, future: [] };
}

/** Undoes a step into the past, or redoes one into the future. */
export function travel(history: History, direction: Direction): History {
  const step = history[direction].at(-1);
  if (!step) return history;
  const opposite = direction === 'past' ? 'future' : 'past';
  return {
    ...history,
    present: step.snapshot,
    [direction]: history[direction].slice(0, -1),
    [opposite]: [...history[opposite], { ...step, snapshot: history.present }],
  };
}

export const animationsIn = ({ past, present, future }: History): Animation[] =>
  [present, ...[...past, ...future].map((step) => step.snapshot)].map(({ animation }) => animation);

/** Changes every snapshot alike, for something that undoing must not take back. */
export function rewriteHistory(history: History, change: (animation: Animation) => Animation): History {
  const rewrite = (snapshot: Snapshot) => ({ ...snapshot, animation: change(snapshot.animation) });
  const rewriteStep = (step: Step) => ({ ...step, snapshot: rewrite(step.snapshot) });
  return {
    past: history.past.map(rewriteStep),
    present: rewrite(history.present),
    future: history.future.map(rewriteStep),
  };
}
