import type { Point, Rect, Size } from '../basics/geometry';
import { emptyElement, type XmlElement } from '../xml/tree';

/** Unique within an animation, and the same through every edit. */
export type KeyframeId = number;

/** Something read from a file keeps the element it came from, so that saving can keep its spelling. */
export interface Sourced {
  readonly source?: XmlElement;
}

/** Boxes, points and pivots are in pixels from their keyframe's top left. */
export interface Box extends Rect, Partial<Blow>, Sourced {
  readonly name: string;
}

/** What a hit box does to whoever it hits. Times are seconds in every dialect. */
export interface Blow {
  readonly damage: number;
  /** Both stand still for this long. */
  readonly hitStop: number;
  /** After that, the target cannot act for this long. */
  readonly stun: number;
  /** Pixels. */
  readonly push: number;
}

export interface NamedPoint extends Point, Sourced {
  readonly name: string;
}

export interface KeyframeEvent extends Sourced {
  readonly name: string;
  readonly value: string;
  /** For an effect: the point of this keyframe where it starts, and whether it then follows that point. */
  readonly point?: string;
  readonly follows?: boolean;
}

/** Lets a move cut in during a keyframe. */
export interface Cancel extends Sourced {
  /** The move's name. Empty for any. */
  readonly into: string;
  /** Only once the move in hand has hit. */
  readonly onHit?: boolean;
}

/** A rectangle of the artist's sheet, and where its top left goes in a baked keyframe's cell. */
export interface Cutout extends Rect {
  readonly left: number;
  readonly top: number;
}

/** The frame of another tool's file that a keyframe shows, and where that frame's top left lies in the keyframe. */
export interface Pose extends Point {
  readonly id: string;
}

/** A keyframe that is not yet in an animation. `fields.ts` says how each field is stored. */
export interface Frame extends Rect, Sourced {
  /** Seconds, whatever the file's unit. */
  readonly time: number;
  readonly pivot?: Point;
  /** The line that the character stands on, where that is known. */
  readonly ground?: number;
  /** Root motion: the pixels that the character travels during it, as the art is drawn. */
  readonly moveX?: number;
  readonly moveY?: number;
  readonly cutout?: Cutout;
  readonly pose?: Pose;
  readonly boxes?: readonly Box[];
  readonly points?: readonly NamedPoint[];
  readonly events?: readonly KeyframeEvent[];
  readonly cancels?: readonly Cancel[];
}

export interface Keyframe extends Frame {
  readonly id: KeyframeId;
}

/** `fork` spells three attributes in lower case; `sister` has `Type` for `Loop` and counts milliseconds. */
export const DIALECTS = ['standard', 'fork', 'sister'] as const;
export type Dialect = (typeof DIALECTS)[number];

export const FILE_TIME_UNITS = ['seconds', 'milliseconds'] as const;

/** How a file says what the model holds. Its text shows the dialect, but only its game knows the unit for sure. */
export interface Spelling {
  readonly dialect: Dialect;
  readonly timeUnit: (typeof FILE_TIME_UNITS)[number];
}

/** The artist's sheet of a baked animation. `baked.ts` tells of those. */
export interface BakeSource {
  /** It is looked up as a `TexturePath` is. */
  readonly path: string;
  /** `#rrggbb`. Without it, the background is found. */
  readonly key?: string;
  readonly tolerance?: number;
}

/** The file that an animation was imported from. `formats/again/` brings that file's changes in. */
export interface Origin {
  /** From the animation's folder, with forward slashes. */
  readonly path: string;
  /** The animation's name in that file. */
  readonly name: string;
  /** What the file then said of it. */
  readonly record: string;
}

export interface Properties {
  readonly name: string;
  readonly loop: boolean;
  readonly texturePath: string;
  /** `#rrggbb`, shown as transparent. */
  readonly colorKey?: string;
  /** Only the sister engine states it. */
  readonly textureSize?: Size;
  readonly bakedFrom?: BakeSource;
  readonly origin?: Origin;
}

export interface Animation extends Properties, Spelling {
  readonly keyframes: readonly Keyframe[];
  readonly nextId: KeyframeId;
  readonly layout: FileLayout;
  /** An edit has asked for a bake. No file holds this. */
  readonly isBakeDue?: boolean;
}

/** What stood around one keyframe in the file, where that is more than the usual indentation. */
export interface Surroundings {
  readonly id: KeyframeId;
  /** Elements before it that are not keyframes. */
  readonly strays: readonly XmlElement[];
  readonly lead: string;
  /** A comment behind it on its line. */
  readonly trail: string;
}

/** All of the file's text but its keyframes. */
export interface FileLayout {
  /** Its children are the strays after the last keyframe. */
  readonly root: XmlElement;
  readonly epilog: string;
  /** The line end and indentation before a keyframe. */
  readonly usualLead: string;
  readonly surroundings: readonly Surroundings[];
  /** Keyframes that were read from the file have the ids below this, in the file's order. */
  readonly readCount: number;
}

export const NO_TEXTURE = 'TODO';
export const DEFAULT_TIME = 0.1;

export const namesNoSheet = (texturePath: string): boolean => /^\s*[\\/]?(todo)?\s*$/i.test(texturePath);

export const durationOf = (frames: readonly Pick<Frame, 'time'>[]): number =>
  frames.reduce((sum, frame) => sum + frame.time, 0);

export function createAnimation(properties: Partial<Properties>, frames: readonly Frame[] = []): Animation {
  const startTag = `<Animation Name="" Loop="true" TexturePath="${NO_TEXTURE}">`;
  return {
    name: '',
    loop: true,
    texturePath: NO_TEXTURE,
    ...properties,
    keyframes: frames.map((frame, id) => ({ ...frame, id })),
    nextId: frames.length,
    dialect: 'standard',
    timeUnit: 'seconds',
    layout: {
      root: { ...emptyElement('Animation'), startTag, tail: '\n</Animation>' },
      epilog: '\n',
      usualLead: '\n    ',
      surroundings: [],
      readCount: 0,
    },
  };
}
