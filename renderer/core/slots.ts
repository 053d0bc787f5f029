import type { ComponentType } from 'react';
import type { Editor } from './editor';
import { ExtensionPoint } from './extending';
import type { EditorState } from './state';

/** Something that a feature puts on the page. */
export interface SlotContent {
  readonly component: ComponentType;
  /** Always, unless said. */
  shows?(state: EditorState): boolean;
  /** Lower ones come first, or lie beneath where a slot has room for one. 0 unless said. */
  readonly order?: number;
  /** For a view that covers others: closes it, when one of those is to be seen. */
  close?(editor: Editor): void;
}

export type Slot = ExtensionPoint<SlotContent> & {
  /** When the workbench appears, its slots are filled in this order. The art, and whatever takes room from it, has 0. */
  readonly turn: number;
};

export const createSlot = (turn = 0): Slot => Object.assign(new ExtensionPoint<SlotContent>(), { turn });

/** The places that the workbench lays out. */
export const SLOTS = {
  /** In place of the whole workbench. It has room for one. */
  cover: createSlot(),
  left: createSlot(2),
  aboveCentre: createSlot(),
  /** It has room for one. */
  centre: createSlot(),
  belowCentre: createSlot(3),
  upperRight: createSlot(),
  lowerRight: createSlot(3),
  bottom: createSlot(1),
  /** As high as what is in it, which takes its room from the panels above `bottom`. */
  belowBottom: createSlot(),
  statusBar: createSlot(1),
  belowAll: createSlot(),
};

export const LAST_TURN = Math.max(...Object.values(SLOTS).map(({ turn }) => turn));

export const shownIn = (state: EditorState, slot: Slot): SlotContent[] =>
  slot
    .of(state)
    .filter((content) => content.shows?.(state) ?? true)
    .sort((a, b) => (a.order ?? 0) - (b.order ?? 0));

/** In a slot with room for one: whether what has this order is the one that is seen. */
export const isOnTop = (state: EditorState, slot: Slot, order: number): boolean =>
  shownIn(state, slot).at(-1)?.order === order;

/** Closes the views that lie over what has this order. */
export function closeAbove(editor: Editor, slot: Slot, order: number): void {
  for (const view of shownIn(editor.state, slot)) if ((view.order ?? 0) > order) view.close?.(editor);
}
