import type { Keyframe } from '#shared/animation/model';
import { rectOf } from '#shared/basics/geometry';
import { groupBy } from '#shared/basics/group-by';
import type { Placed } from '#shared/project/placed';
import { rectKey } from '#shared/sheet/relink/result';

/** Import Again places a keyframe anew, also where its pose was redrawn in the same rectangle. */
const placeOf = (keyframe: Keyframe): string => `${keyframe.id} ${spotOf(keyframe)}`;

const spotOf = (keyframe: Keyframe): string => `${rectKey(keyframe)} ${keyframe.pose?.id}`;

/**
 * What one animation's keyframes were placed on, in every place that each has had. It is no part of the history:
 * Undo puts a keyframe back in an old place, which still says what it was on there.
 */
export class KeyframeMemory {
  private readonly places = new Map<string, Placed>();
  private saved: readonly Keyframe[] = [];
  private lastSeen: readonly Keyframe[] = [];
  /** For `lastSeen`, while nothing new has been learnt. */
  private lastAnswer: readonly Placed[] | undefined;

  /** Takes in the record of the file. What is only assumed of the present `picture` adds nothing to what is known. */
  learn(frames: readonly Keyframe[], record: readonly (Placed | undefined | null)[], picture?: string): void {
    frames.forEach((frame, index) => {
      const placed = record[index];
      const isGuess = placed?.isAssumed && placed.picture === picture;
      if (placed && !(isGuess && this.places.has(placeOf(frame)))) this.places.set(placeOf(frame), placed);
    });
    this.saved = frames;
    this.lastAnswer = undefined;
    if (this.lastSeen.length === 0) this.lastSeen = frames;
  }

  recall = (keyframe: Keyframe): Placed | undefined => this.places.get(placeOf(keyframe));

  put(keyframe: Keyframe, picture: string): void {
    this.places.set(placeOf(keyframe), { ...rectOf(keyframe), picture });
    this.lastAnswer = undefined;
  }

  /** For each keyframe. A copy is on what its original is on; any other new place is on `picture`. */
  follow(frames: readonly Keyframe[], picture: string | undefined): readonly (Placed | undefined)[] {
    if (frames === this.lastSeen && this.lastAnswer) return this.lastAnswer;
    const recalled = frames.map(this.recall);
    const meet = recalled.includes(undefined) ? this.meeting(frames, picture) : () => undefined;
    const placed = frames.map((frame, index) => recalled[index] ?? meet(frame));
    this.lastSeen = frames;
    this.lastAnswer = placed.every((each) => each !== undefined) ? placed : undefined;
    return placed;
  }

  /** Gives what takes in a keyframe that is in a new place. */
  private meeting(frames: readonly Keyframe[], picture: string | undefined) {
    const oldIds = new Set(this.lastSeen.map(({ id }) => id));
    let known: Map<string, Keyframe[]> | undefined;
    const originalOf = (copy: Keyframe) => {
      known ??= groupBy([...frames, ...this.lastSeen, ...this.saved].filter(this.recall), spotOf);
      return originalAmong(known.get(spotOf(copy)) ?? [], copy);
    };
    return (frame: Keyframe): Placed | undefined => {
      const original = oldIds.has(frame.id) ? undefined : originalOf(frame);
      const placed = original && this.recall(original);
      if (placed) this.places.set(placeOf(frame), placed);
      else if (picture) this.put(frame, picture);
      return this.recall(frame);
    };
  }
}

/** A copy of a keyframe from a file has that one's text, or its own if it was pasted. One that was drawn has none. */
const originalAmong = (inSamePlace: readonly Keyframe[], copy: Keyframe): Keyframe | undefined =>
  inSamePlace.find(({ source }) => source === copy.source) ?? (copy.source && inSamePlace[0]);
