interface ContextRule<Id = string> {
  /** It holds while the panel of this name has the keyboard, or had it last. */
  readonly isPanel?: boolean;
  /** A panel that lets go of the keyboard as soon as the designer works anywhere else. */
  readonly isAside?: boolean;
  /** While it holds, these do not, since it covers what they are about. */
  readonly hides?: readonly Id[];
  /** Its keys are named as on a US keyboard, and go by position. */
  readonly isByPosition?: boolean;
}

/**
 * Where a key or a command can be meant, from the innermost to the outermost. Of the contexts that hold, the first
 * that has the key, or a handler for the command, gets it. Escape is a command like any other.
 */
const CONTEXTS = {
  keyCapture: {},
  drag: {},
  /** A text field that applies its value to a document. */
  field: {},
  text: {},
  /** A button, list or divider. */
  control: {},
  dialog: {},
  /** A panel that lies over the centre of a small window. */
  drawer: {},
  stage: { isByPosition: true },
  playtest: { isPanel: true },
  notice: {},
  /** It covers the sheet and the frame view. */
  wall: { hides: ['frameTool', 'chosenShape', 'frameCanvas', 'drawTool', 'sheet'] },
  library: { isPanel: true, isAside: true },
  timeline: { isPanel: true },
  preview: { isPanel: true },
  chosenEvent: {},
  chosenSpan: {},
  copiedMarks: {},
  playing: {
    hides: ['frameTool', 'chosenShape', 'frameCanvas', 'frameView', 'drawTool'],
  },
  /** The editor is out of sight, so its commands would act unseen. */
  playingAlone: { hides: ['editor'] },
  /** While a sheet's sprites show in the place of its keyframes, and the sheet has the keyboard. */
  slicerSheet: { hides: ['sheet'] },
  slicer: { hides: ['drawTool'] },
  frameTool: {},
  chosenShape: {},
  frameCanvas: {},
  frameView: {},
  drawTool: {},
  sheet: { isPanel: true },
  editor: {},
  window: {},
} as const satisfies Record<string, ContextRule>;

export type ContextId = keyof typeof CONTEXTS;

export const CONTEXT_IDS = Object.keys(CONTEXTS) as ContextId[];

export const ruleOf = (id: ContextId): ContextRule<ContextId> => CONTEXTS[id];

/** The panels that can have the keyboard. */
export type Panel = {
  [Id in ContextId]: (typeof CONTEXTS)[Id] extends { isPanel: true } ? Id : never;
}[ContextId];

export const PANELS = CONTEXT_IDS.filter((id): id is Panel => ruleOf(id).isPanel === true);

/** Where the keyboard goes when nothing else asks for it. */
export const HOME_PANEL: Panel = 'timeline';
