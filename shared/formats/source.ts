// What every reader gives: frames as the other tool describes them.
import type { Frame } from '../animation/model';
import type { Rect, Size } from '../basics/geometry';
import type { Message } from '../locales/message';
import type { Pixels } from '../sheet/pixels';
import type { PixelBudget } from './budget';

/** What a frame may bring besides its picture and time. Places count from its top left before it was trimmed. */
export const SOURCE_FIELDS = ['pivot', 'boxes', 'points', 'events', 'moveX', 'moveY', 'cancels'] as const;

export interface SourceFrame extends Pick<Frame, (typeof SOURCE_FIELDS)[number]> {
  /** An image's path as the file spells it, or pixels that the file holds. A blank frame has neither. */
  readonly image?: string | Pixels;
  /** The part of the image, as it lies there. All of it when absent. */
  readonly region?: Rect;
  /** The way in which the packer gave it a quarter turn. */
  readonly turned?: 'clockwise' | 'counterclockwise';
  /** The region is shown mirrored, once it is upright. */
  readonly flipX?: boolean;
  readonly flipY?: boolean;
  /** Where the upright region goes in the frame, and the frame's size before it was trimmed. */
  readonly trim?: Rect;
  /** Seconds. */
  readonly time?: number;
}

export interface SourceClip {
  readonly name: string;
  readonly loop: boolean;
  readonly frames: readonly SourceFrame[];
}

export type Warn = (message: Message) => void;

export interface ReadContext {
  /** The file's name without its extension, for frames that have no name of their own. */
  readonly stem: string;
  readonly warn: Warn;
  /** It grows with each image that is opened. */
  readonly budget: PixelBudget;
  /** The size of an image that the file names, which is not decoded for it. */
  readonly sizeOf: (path: string) => Promise<Size>;
  /** The pixels of the one image that the file is about, for a reader that cannot do without them. */
  readonly imageOf: (path: string) => Promise<Pixels>;
  /** The text of another file, by its path from this one's folder. Undefined if there is none. */
  readonly textOf: (path: string) => Promise<string | undefined>;
}

type Read<Content> = (content: Content, context: ReadContext) => SourceClip[] | Promise<SourceClip[]>;

export type Reader =
  | { readonly takes: 'text'; readonly read: Read<string> }
  | { readonly takes: 'bytes'; readonly read: Read<Uint8Array> };
