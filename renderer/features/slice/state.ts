import type { Rect } from '#shared/basics/geometry';
import type { Message } from '#shared/locales/message';
import type { Cut } from '#shared/sheet/cut';
import type { Grid } from '#shared/sheet/grid/grid';
import type { Move } from '#shared/sheet/map/moves';
import type { Sliced } from '#shared/sheet/requests';
import type { Editor } from '../../core/editor';
import { Slice } from '../../core/extending';
import { focusPanel } from '../../core/focus';
import { closeAbove, isOnTop, SLOTS } from '../../core/slots';
import type { EditorState } from '../../core/state';

export interface SliceSource {
  readonly image: string;
  /** Where the animations go. Without one, the designer is asked. */
  readonly folder?: string;
  /** The sheet has no animation yet, and nobody has chosen that folder. */
  readonly isFolderGuessed?: boolean;
  /** The key colour that animations on this sheet already have. */
  readonly key?: string;
}

export type SliceTool = 'pick' | 'draw' | 'ignore' | 'eyedropper';

/** One visit to a sheet's sprites. What must outlast it is in the sprite map. */
export interface SliceState extends SliceSource {
  readonly isOpen: boolean;
  /** Another for each visit, also when the sheet's path changes within one. */
  readonly visit?: string;
  /** The grid in the folder's settings. It holds until the map has a cut. */
  readonly remembered?: Grid;
  /** The likeliest first. */
  readonly guesses: readonly Cut[];
  readonly reading?: Sliced;
  /** Why there is no reading. */
  readonly fault?: Message;

  /** Places, not sprites, so that they hold through a change of the cut. Until there are some, the first move is picked. */
  readonly picked?: readonly Rect[];
  /** Where the arrow keys go on from. */
  readonly cursor?: Rect;
  /** A name for the picked sprites that is not stored yet. */
  readonly typed?: string;
  /** Set until the name field of the picks has taken the keyboard. */
  readonly asksForName: boolean;
  /** Their files are being written. */
  readonly making: readonly Move[];
  /** The tab that was opened for the last animation made, and gives way to the next. */
  readonly madeTab?: string;

  readonly tool: SliceTool;
  readonly side: 'moves' | 'cut';
}

export const NO_VISIT: SliceState = {
  isOpen: false,
  visit: undefined,
  image: '',
  folder: undefined,
  isFolderGuessed: false,
  key: undefined,
  remembered: undefined,
  guesses: [],
  reading: undefined,
  fault: undefined,
  picked: undefined,
  cursor: undefined,
  typed: undefined,
  asksForName: false,
  making: [],
  madeTab: undefined,
  tool: 'pick',
  side: 'moves',
};

export const slicing = new Slice(NO_VISIT);

export const isSlicing = (state: EditorState): boolean => slicing.of(state).isOpen;

/** Over the sheet's keyframes, and under every other view. */
export const ORDER = 0.5;

/** The frame view or a play-test may cover the sprites for a while. */
export const showsSprites = (state: EditorState): boolean =>
  isSlicing(state) && isOnTop(state, SLOTS.centre, ORDER);

export function uncover(editor: Editor): void {
  closeAbove(editor, SLOTS.centre, ORDER);
  focusPanel(editor, 'sheet');
}

/** The preview plays the open animation only while nothing is picked. */
export const showsPicks = (state: EditorState): boolean =>
  showsSprites(state) && slicing.of(state).picked?.length !== 0;
