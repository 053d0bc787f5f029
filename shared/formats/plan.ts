import type { Animation } from '../animation/model';
import type { FaultReport } from '../basics/fault';
import type { Message } from '../locales/message';
import { importAgain, type NewVersion } from './again/merge';
import { reviewOf, type Review } from './again/review';
import { applyRows, type FileRows } from './table/apply';

export interface PlannedAnimation {
  /** Where it would be saved. */
  readonly path: string;
  readonly animation: Animation;
  /** The path of its image: one on disk, or one of the plan's `sheets`. */
  readonly sheet?: string;
  readonly update?: TableUpdate | SourceUpdate;
  /** The designer has imported this source before, and did not take all of it. */
  readonly isOptional?: boolean;
}

/** For a file that exists: what it holds now. */
interface Update {
  readonly before: Animation;
  readonly revision: string;
  readonly doubts: readonly Message[];
}

export interface TableUpdate extends Update {
  readonly rows: FileRows;
}

export interface SourceUpdate extends Update {
  /** None if the source is as it was. */
  readonly version?: NewVersion;
}

/** What an update makes of an animation, which may have other keyframe ids than the one that it was planned on. */
export function updated(animation: Animation, update: TableUpdate | SourceUpdate): Animation {
  if ('rows' in update) return applyRows(animation, update.rows);
  return update.version ? importAgain(animation, update.version).animation : animation;
}

/** Undefined unless it is imported again. */
export function reviewOfPlanned({ update }: PlannedAnimation): Review | undefined {
  if (!update || 'rows' in update || !update.version) return undefined;
  return reviewOf(update.before, importAgain(update.before, update.version));
}

export const isUnchanged = ({ animation, update }: PlannedAnimation): boolean => animation === update?.before;

/** All that an import would write, as plain data that can cross between processes. */
export interface ImportPlan {
  readonly folder: string;
  readonly animations: PlannedAnimation[];
  /** The sheets that had to be baked. One that is added to has the `revision` that it has now. */
  readonly sheets: { readonly path: string; readonly png: Uint8Array; readonly revision?: string }[];
  readonly warnings: FaultReport[];
  /** Animations that exist, and go along to a baked sheet which has their art in the same places. */
  readonly followers: Required<
    Pick<PlannedAnimation, 'path' | 'animation' | 'sheet'> & { readonly revision: string }
  >[];
  /** What the game's code must do once it is written. */
  readonly notices: { readonly sheet: string; readonly message: Message }[];
}

/** A plan as the window gets it: the files that a table leaves alone are only counted. */
export interface ShownPlan extends ImportPlan {
  readonly unchanged: number;
}
