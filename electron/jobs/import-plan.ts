import type { Animation } from '#shared/animation/model';
import type { FaultReport } from '#shared/fault';

export interface PlannedAnimation {
  /** Where it would be saved. */
  readonly path: string;
  readonly animation: Animation;
  /** The path of its image: one on disk, or one of the plan's `sheets`. */
  readonly sheet?: string;
  /** Whether it is a file that exists and that a table leaves as it is. Such a file is not written. */
  readonly unchanged?: boolean;
}

/** All that an import would write, as plain data that can cross between processes. */
export interface ImportPlan {
  readonly animations: PlannedAnimation[];
  /** The sheets that had to be baked. */
  readonly sheets: { readonly path: string; readonly png: Uint8Array }[];
  readonly warnings: FaultReport[];
}
