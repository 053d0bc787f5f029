import type { Placement } from '../../animation/cells';
import type { KeyframeId } from '../../animation/model';
import type { Point, Rect, Size } from '../../basics/geometry';

export const ANCHORS = ['feet', 'center', 'content', 'pivot'] as const;
export type Anchor = (typeof ANCHORS)[number];

/** A keyframe's rectangle on the artist's sheet, with its pivot counted from there. */
export interface FrameToSteady extends Rect {
  readonly id: KeyframeId;
  readonly pivot?: Point;
  /** Counted from the top of its cell. */
  readonly ground?: number;
  /** For a baked keyframe, the part of the artist's sheet that its cell looks out on. */
  readonly window?: Rect;
}

/** The keyframes to steady from one animation. */
export type Clip = readonly FrameToSteady[];

/** A keyframe, by the number of its clip and its id. */
export interface ClipFrame {
  readonly clip: number;
  readonly id: KeyframeId;
}

/** Why a keyframe cannot grow where it is. With no `at`, it is the edge of the sheet. */
export interface Obstacle extends ClipFrame {
  /** A pixel of other art that the grown rectangle would show. */
  readonly at?: Point;
  /** The keyframe that this art belongs to, if it is among those steadied. */
  readonly neighbor?: ClipFrame;
  /** It need not grow, but shows that pixel as it is. */
  readonly isInside?: boolean;
}

export interface Steadied {
  /** Of every keyframe. There is none where they keep their sizes, and each gets a `pivot`. */
  readonly size?: Size;
  /** A list for each clip. The rectangles are on the artist's sheet, where they may show obstacles. */
  readonly placements: readonly (readonly (Placement & { readonly pivot?: Point })[])[];
  readonly obstacles: readonly Obstacle[];
  /** With pivots, the colour that the game must hide on the artist's sheet. */
  readonly key?: string;
}
