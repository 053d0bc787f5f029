import type { Size } from '../basics/geometry';
import type { Message } from '../locales/message';

export interface FoundSheet extends Size {
  readonly status: 'found';
  readonly path: string;
  /** By the path as written, by its last part alone, or as chosen for a file that names none. */
  readonly via: 'path' | 'name' | 'remembered';
  /** Set if the game reads `TexturePath` and would not find this image by it: the path that it needs. */
  readonly pathForGame?: string;
  /** Set for a kind of image that the game's loader, which is Windows' own, has trouble with. */
  readonly quirk?: 'grey' | 'webp';
}

export type LostSheet = {
  /** Images beside the file, likeliest first. */
  readonly candidates: readonly string[];
  /** The one image of the game that has the lost sheet's name or, where none is named, the character's. */
  readonly likeliest?: string;
} & (
  | { readonly status: 'missing' | 'network' }
  /** `lost` is the sheet that was chosen for the file, and has gone. */
  | { readonly status: 'unnamed'; readonly lost?: string }
  | { readonly status: 'unreadable'; readonly path: string; readonly cause: Message }
);

/** What came of looking for an animation's sheet on disk. */
export type SheetLookup = FoundSheet | LostSheet;

export const foundSheet = (owner: { sheet?: SheetLookup } | undefined): FoundSheet | undefined =>
  owner?.sheet?.status === 'found' ? owner.sheet : undefined;

export const likeliestSheet = ({ sheet }: { sheet?: SheetLookup }): string | undefined =>
  sheet?.status === 'found' ? undefined : sheet?.likeliest;
