import type { Message } from '#shared/locales/message';
import { followedImage } from '#shared/project/followed-art';
import { projectAnimationOf } from '#shared/project/project';
import type { Finding, Lost } from '#shared/project/relink';
import { activeDocument } from '../../animation/active';
import { Slice } from '../../core/extending';
import type { EditorState } from '../../core/state';
import type { ArtFollower } from './follower';

/** The keyframes of a sheet whose art has changed, and what the designer has to decide about. */
export interface Review {
  readonly image: string;
  /** The checksum of the sheet as it is now. One that cannot be read has none. */
  readonly picture?: string;
  readonly findings: readonly Finding[];
  /** Their old picture is not on this computer, or the search ended in the `fault`. */
  readonly unsought: readonly Lost[];
  readonly fault?: Message;
  /** How many other keyframes the sheet has. */
  readonly unchanged: number;
  /** The sheet has changed again. The problems stand, but nothing can be decided until it has been compared. */
  readonly isOvertaken?: boolean;
}

/** The maps are by the path of the sheet. */
interface Relinking {
  readonly followers: ReadonlyMap<string, ArtFollower>;
  readonly reviews: ReadonlyMap<string, Review>;
  /** While any is under way, a review may still list what has been decided. */
  readonly decisionsUnderWay: number;
}

export const relinking = new Slice<Relinking>({
  followers: new Map(),
  reviews: new Map(),
  decisionsUnderWay: 0,
});

export const isDeciding = (state: EditorState): boolean => relinking.of(state).decisionsUnderWay > 0;

export function activeReview(state: EditorState): Review | undefined {
  const [document, { reviews }] = [activeDocument(state), relinking.of(state)];
  const review = document && reviews.get(followedImage(projectAnimationOf(document)) ?? '');
  return review?.isOvertaken ? undefined : review;
}

export const followerOf = (state: EditorState, image: string): ArtFollower | undefined =>
  relinking.of(state).followers.get(image);
