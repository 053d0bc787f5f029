import type { Animation } from '../animation/model';
import type { FaultReport } from '../basics/fault';
import type { Message } from '../locales/message';
import type { FileRows } from './table/apply';

export interface PlannedAnimation {
  /** Where it would be saved. */
  readonly path: string;
  readonly animation: Animation;
  /** The path of its image: one on disk, or one of the plan's `sheets`. */
  readonly sheet?: string;
  /** For a file that exists: what it holds now, and the rows of a table that make `animation` of that. */
  readonly update?: {
    readonly before: Animation;
    readonly revision: string;
    readonly rows: FileRows;
    readonly doubts: readonly Message[];
  };
}

export const isUnchanged = ({ animation, update }: PlannedAnimation): boolean => animation === update?.before;

/** All that an import would write, as plain data that can cross between processes. */
export interface ImportPlan {
  readonly folder: string;
  readonly animations: PlannedAnimation[];
  /** The sheets that had to be baked. */
  readonly sheets: { readonly path: string; readonly png: Uint8Array }[];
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
