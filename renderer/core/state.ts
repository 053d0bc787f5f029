import type { ReactNode } from 'react';
import type { Frame } from '#shared/animation/model';
import type { Point } from '#shared/basics/geometry';
import type { Startup } from '#shared/bridge';
import type { Recording } from '#shared/character/playtest';
import type { CommandId, Panel } from '#shared/commands/catalog';
import { createTranslator, type Translate } from '#shared/locales/translator';
import type { Project } from '#shared/project/project';
import type { Preferences } from '#shared/settings';
import type { ExportOrder } from '../features/export/exporting';
import type { CopiedFrames } from '../features/keyframes/clipboard';
import type { MarksState } from '../features/marks/state';
import { NO_RELINKING, type Relinking } from '../features/relink/state';
import type { RunningJob } from './jobs';

export interface Notice {
  readonly id: string;
  readonly tone: 'info' | 'error';
  readonly text: string;
}

export interface EditorState extends Project, Relinking, MarksState {
  readonly activeId?: string;
  /** What each `Slice` holds. */
  readonly slices: ReadonlyMap<object, object>;
  readonly preferences: Preferences;
  readonly recent: readonly string[];
  readonly theme: 'light' | 'dark';
  readonly translate: Translate;

  readonly isPlaying: boolean;
  readonly speed: number;
  readonly playsSelection: boolean;
  readonly isFlipped: boolean;
  readonly ghost?: { readonly frame: Frame; readonly sheetKey: string };
  /** The stage is open: in the sheet's place, or with no editor around it. */
  readonly playtest?: 'docked' | 'alone';
  readonly recording?: Recording;

  /** The panel that had the keyboard last. */
  readonly focus: Panel;
  readonly isTyping: boolean;
  readonly tool: 'select' | 'draw';
  readonly copied?: CopiedFrames;
  readonly lastExport?: ExportOrder;
  /** Counts up when a sheet has been decoded, or has failed to. */
  readonly sheetLoads: number;
  readonly modals: readonly ReactNode[];
  readonly contextMenu?: { readonly at: Point; readonly entries: readonly (CommandId | '-')[] };
  readonly jobs: readonly RunningJob[];
  readonly notices: readonly Notice[];

  /** Once on, it stays on until the exit, where leaks are reported. */
  readonly isDebugging: boolean;
  readonly showsConsole: boolean;
}

export const initialState = ({ preferences, recent, targets, isDebugging }: Startup): EditorState => ({
  ...NO_RELINKING,
  documents: [],
  folders: {},
  slices: new Map(),
  preferences,
  recent,
  theme: 'dark',
  translate: createTranslator(),
  isPlaying: false,
  speed: 1,
  playsSelection: false,
  isFlipped: false,
  playtest: targets.some(({ isPlayed }) => isPlayed) ? 'alone' : undefined,
  focus: 'timeline',
  isTyping: false,
  tool: 'select',
  sheetLoads: 0,
  modals: [],
  jobs: [],
  notices: [],
  isDebugging,
  showsConsole: isDebugging,
});
