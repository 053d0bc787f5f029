// What every reader gives: frames as the other tool describes them, before any image file is opened.
import type { Frame } from '../animation/model';
import type { Rect } from '../basics/geometry';
import type { Message } from '../locales/message';
import type { Pixels } from '../sheet/pixels';

export interface SourceFrame extends Pick<Frame, 'pivot' | 'boxes'> {
  /** An image's path as the file spells it, or pixels that the file holds. A blank frame has neither. */
  readonly image?: string | Pixels;
  /** The part of the image, as it lies there. All of it when absent. */
  readonly region?: Rect;
  /** Whether it lies a quarter turn clockwise. */
  readonly rotated?: boolean;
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
}

export type Reader =
  | { readonly takes: 'text'; readonly read: (text: string, context: ReadContext) => SourceClip[] }
  | { readonly takes: 'bytes'; readonly read: (bytes: Uint8Array, context: ReadContext) => SourceClip[] };
