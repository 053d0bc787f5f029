import type { Keyframe } from '#shared/animation/model';
import type { FoundSheet } from '#shared/animation/sheet-lookup';
import type { Message } from '#shared/locales/message';
import type { RelinkPlan } from '#shared/project/relink';
import type { Link } from '#shared/sheet/relink/result';
import { Slice } from '../../core/extending';
import type { ArtFollower } from './follower';

/** Where the art of a sheet has gone. `before` and `after` are scratch copies of it. */
export interface Review extends RelinkPlan {
  readonly image: string;
  readonly before: FoundSheet;
  readonly after: FoundSheet;
}

/** A sheet has changed, and either its art was searched for or that failed. */
export type SheetChange = { readonly review: Review } | { readonly fault: Message };

/** A keyframe that a relink left where it was. The flag shows for as long as it lies there. */
export interface Flag {
  readonly documentId: string;
  readonly keyframe: Keyframe;
  readonly link: Link;
}

/** The maps are by the path of the sheet. */
interface Relinking {
  readonly followers: ReadonlyMap<string, ArtFollower>;
  readonly sheetChanges: ReadonlyMap<string, SheetChange>;
  readonly flags: readonly Flag[];
}

export const relinking = new Slice<Relinking>({ followers: new Map(), sheetChanges: new Map(), flags: [] });
