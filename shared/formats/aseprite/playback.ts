// The order in which Aseprite plays a tag's frames, with the tags that lie inside it.
import { refuseTooManyFrames, refuseTooManyMarks } from '../budget';
import type { SourceClip, SourceFrame } from '../source';
import { eventsOfText } from './user-data';

/** In the order that the binary file numbers them. */
export const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'] as const;

export interface Tag {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  readonly direction: (typeof DIRECTIONS)[number];
  /** How many passes it plays, each way of a ping-pong being one. 0 is for ever. */
  readonly repeat: number;
  /** The text of its user data. */
  readonly data?: string;
}

/** A tag as what it steps through from left to right: frames, and the tags directly inside it. */
interface Run {
  readonly tag: Tag;
  readonly steps: readonly Step[];
  /** Bounds the frames and inner tags of one pass. */
  readonly work: number;
  /** Its frames as an inner tag, for each way that the tag around it may be going. */
  readonly played: Map<boolean, SourceFrame[]>;
}

type Step = SourceFrame | Run;

const isRun = (step: Step): step is Run => 'steps' in step;
const turnsBack = ({ direction }: Tag): boolean => direction.startsWith('pingpong');

/** An inner tag that has no count goes through once, or there and back. */
const innerPasses = (tag: Tag): number => Math.max(0, tag.repeat) || (turnsBack(tag) ? 2 : 1);
const ownPasses = (tag: Tag): number => (turnsBack(tag) && tag.repeat !== 1 ? 2 : 1);

/** A clip for each tag. One that has none of the `frames` gets an empty clip. */
export function playTags(tags: readonly Tag[], frames: readonly (SourceFrame | undefined)[]): SourceClip[] {
  const runs = runsOf(tags, frames);
  refuseTooManyFrames(runs.reduce((sum, { tag, work }) => sum + ownPasses(tag) * work, 0));
  const player = new Player();
  return runs.map((run) => {
    const { name, repeat } = run.tag;
    const passes = ownPasses(run.tag);
    // Only a tag that plays through once says that it does not loop.
    const loop = repeat !== passes;
    return { name, loop, frames: player.play(run, false, passes, loop) };
  });
}

/** Tags that have the same frames, or share only some, are not inside each other. */
function runsOf(tags: readonly Tag[], frames: readonly (SourceFrame | undefined)[]): Run[] {
  const spanOf = ({ from, to }: Tag) => [Math.max(0, from), Math.min(to + 1, frames.length)] as const;
  refuseTooManyFrames(tags.map(spanOf).reduce((sum, [first, end]) => sum + Math.max(0, end - first), 0));

  // Shorter tags come first, so that the inner ones are ready, and the last at each frame is the longest.
  const runs = new Map<Tag, Run>();
  const startingAt = new Map<number, Run[]>();
  for (const tag of tags.toSorted((a, b) => a.to - a.from - (b.to - b.from))) {
    const steps: Step[] = [];
    const [first, end] = spanOf(tag);
    const isInside = ({ tag: { from, to } }: Run) => to <= tag.to && to - from < tag.to - tag.from;
    for (let index = first, reached = -1; index < end; index++) {
      const inner = startingAt.get(index)?.findLast(isInside);
      const [step, last] = [inner ?? frames[index], inner?.tag.to ?? index];
      if (!step || last <= reached) continue;
      steps.push(step);
      reached = last;
    }
    const run = { tag, steps, work: steps.reduce((sum, step) => sum + workOf(step), 0), played: new Map() };
    runs.set(tag, run);
    const others = startingAt.get(tag.from) ?? [];
    if (steps.length > 0 && others.at(-1)?.tag.to !== tag.to) startingAt.set(tag.from, [...others, run]);
  }
  return tags.flatMap((tag) => runs.get(tag) ?? []);
}

const workOf = (step: Step): number => 1 + (isRun(step) ? innerPasses(step.tag) * step.work : 0);

class Player {
  private events = 0;

  /** A tag plays the other way inside one that is going backwards. */
  play({ tag, steps }: Run, isMirrored: boolean, passes: number, loop = false): SourceFrame[] {
    const isBackwards = tag.direction.endsWith('reverse') !== isMirrored;
    const there = isBackwards ? steps.toReversed() : steps;
    const first = this.withEvents(this.through(there, isBackwards), tag);
    if (!turnsBack(tag) || (steps.length === 1 && !loop))
      return Array<SourceFrame[]>(passes).fill(first).flat();

    // The step at which a ping-pong turns is played once, and a loop comes back to its first step by itself.
    const [again, back] = [there.slice(1), there.slice(loop ? 1 : 0, -1).reverse()];
    return Array.from({ length: passes }, (_, pass) => {
      if (pass === 0) return first;
      return pass % 2 ? this.through(back, !isBackwards) : this.through(again, isBackwards);
    }).flat();
  }

  private through(steps: readonly Step[], isBackwards: boolean): SourceFrame[] {
    return steps.flatMap((step) => {
      if (!isRun(step)) return step;
      const frames = step.played.get(isBackwards) ?? this.play(step, isBackwards, innerPasses(step.tag));
      step.played.set(isBackwards, frames);
      return frames;
    });
  }

  private withEvents(frames: SourceFrame[], { data }: Tag): SourceFrame[] {
    const [first] = frames;
    if (!first || !data) return frames;
    const events = [...eventsOfText(data), ...(first.events ?? [])];
    refuseTooManyMarks((this.events += events.length));
    return events.length > 0 ? frames.with(0, { ...first, events }) : frames;
  }
}
