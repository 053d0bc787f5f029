import type { Message } from '../../locales/message';

/** A file is `stale` if Keyreel wrote it and would now write it otherwise, and `foreign` if someone else did. */
export type FileState = 'new' | 'stale' | 'foreign' | 'current';

/** How a game's folder stands with the files that play one character. */
export interface HeadersStatus {
  /** The folder that the game must run in. */
  readonly start: string;
  readonly files: readonly {
    readonly path: string;
    readonly kind: 'runtime' | 'names' | 'moves' | 'trace';
    readonly state: FileState;
  }[];
  readonly lines: readonly string[];
  readonly warnings: readonly Message[];
}
