// The head of an origin's record, which is enough to tell whether its source has news. `record.ts` has the rest.
import type { Animation } from '../../animation/model';

export interface Summary {
  readonly revision: string;
  /** How many animations the source had. 0 where that is not known. */
  readonly clipCount: number;
  readonly loop: boolean;
}

/** The revision of each animation that a source has now, by name. */
export type Revisions = ReadonlyMap<string, string>;

/** What main has found where an animation says that it came from. */
export interface OriginState {
  /** Undefined if nothing is there. */
  readonly path?: string;
  /** What to import: that file, or the frames in that folder. */
  readonly files: readonly string[];
  /** Undefined if it cannot be read, as while it is being saved. */
  readonly revisions?: Revisions;
  /** All that it is read from, and the folders to watch for them. */
  readonly inputs: readonly string[];
  readonly folders: readonly string[];
}

export const printSummary = ({ revision, clipCount, loop }: Summary): string =>
  `1 ${revision} ${clipCount} ${loop ? 'loops' : 'once'}`;

/** Undefined for an animation that was not imported, or whose record this version cannot read. */
export function summaryOf({ origin }: Animation): Summary | undefined {
  const [, revision, count, loop] = /^1 (\w+) (\d+) (loops|once)(?:;|$)/.exec(origin?.record ?? '') ?? [];
  return revision ? { revision, clipCount: Number(count), loop: loop === 'loops' } : undefined;
}

/** If so, what the folder lacks of the source may be unwanted, and not new. */
export const leftSomeOut = (imported: readonly Animation[]): boolean => leftOutBy(imported) > 0;

function leftOutBy(imported: readonly Animation[]): number {
  const counts = imported.map((animation) => summaryOf(animation)?.clipCount ?? 0);
  const had = counts.reduce((most, count) => Math.max(most, count), 0);
  return Math.max(0, had - namesOf(imported).size);
}

const namesOf = (imported: readonly Animation[]) => new Set(imported.map(({ origin }) => origin?.name));

/** `imported` are all the animations of one folder that came from the source. */
export function hasNews(imported: readonly Animation[], revisions: Revisions): boolean {
  const taken = namesOf(imported);
  const isOutdated = (animation: Animation) => {
    const revision = revisions.get(animation.origin?.name ?? '');
    return revision !== undefined && revision !== summaryOf(animation)?.revision;
  };
  const others = [...revisions.keys()].filter((name) => !taken.has(name));
  return imported.some(isOutdated) || others.length > leftOutBy(imported);
}
