import type { Message } from '#shared/locales/message';
import type { Comparison } from '#shared/project/placed';
import type { ProjectAnimation } from '#shared/project/project';
import { Searches } from '#shared/project/relink';

/** All that is known of a sheet from one change on disk to the next. */
export class SheetVersion {
  isRead = false;
  picture: string | undefined;
  fault: Message | undefined;
  /** The animations that the designer was last told about, by path or else by document. */
  reviewed: ReadonlyMap<string | undefined, ProjectAnimation> | undefined;
  readonly comparisons = new Map<string, Comparison>();
  readonly searches = new Searches();
  readonly ending = new AbortController();

  constructor(readonly quiet?: Promise<unknown>) {}
}
