import type { ReactNode } from 'react';
import { DEFAULT_UPDATE_RATE } from '#shared/animation/game-rule';
import type { Frame, Keyframe } from '#shared/animation/model';
import type { Problem } from '#shared/animation/problems/problem';
import type { FailedFile, FolderListing, LoadedFile, Startup } from '#shared/bridge';
import type { CommandId, Panel } from '#shared/commands/catalog';
import { snapshotOf, type OpenDocument } from '#shared/editing/document';
import type { Snapshot } from '#shared/editing/history';
import { selectionOf, type Selection } from '#shared/editing/selection';
import type { TimeDisplay } from '#shared/editing/typed-values';
import { folderOf } from '#shared/basics/paths';
import type { Point } from '#shared/basics/geometry';
import { createTranslator, type Translate } from '#shared/locales/translator';
import type { Recording } from '#shared/character/playtest';
import type { Preferences } from '#shared/settings';
import { NO_RELINKING, type Relinking } from '../features/relink/state';
import type { MarksState } from '../features/marks/state';
import type { ExportOrder } from '../features/export/exporting';
import type { CopiedFrames } from '../features/keyframes/clipboard';
import type { RunningJob } from './jobs';

export interface Folder extends FolderListing {
  readonly path: string;
  /** The files read so far, as they are on disk. */
  readonly entries: ReadonlyMap<string, LoadedFile | FailedFile>;
}

export interface FileProblems {
  readonly name: string;
  readonly path?: string;
  readonly documentId?: string;
  readonly problems: readonly Problem[];
}

export interface Notice {
  readonly id: string;
  readonly tone: 'info' | 'error';
  readonly text: string;
}

export interface EditorState extends Relinking, MarksState {
  readonly documents: readonly OpenDocument[];
  readonly activeId?: string;
  /** The folders of the open documents, and the one that the library shows. */
  readonly folders: Readonly<Record<string, Folder>>;
  readonly libraryFolder?: string;
  readonly librarySelection: Selection<string>;
  readonly librarySearch: string;
  readonly problems: readonly FileProblems[];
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
  /** The window is asking whether it may close. */
  readonly isClosing: boolean;
  /** It is closing for good, and what happens to its tabs from here on is not to be remembered. */
  readonly hasEnded: boolean;

  /** Once on, it stays on until the exit, where leaks are reported. */
  readonly isDebugging: boolean;
  readonly showsConsole: boolean;
  readonly watcherCount: number;
}

export const initialState = ({ preferences, recent, targets, isDebugging }: Startup): EditorState => ({
  ...NO_RELINKING,
  documents: [],
  folders: {},
  librarySelection: selectionOf(),
  librarySearch: '',
  problems: [],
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
  isClosing: false,
  hasEnded: false,
  isDebugging,
  showsConsole: isDebugging,
  watcherCount: 0,
});

export const documentById = ({ documents }: EditorState, id: string | undefined): OpenDocument | undefined =>
  documents.find((document) => document.id === id);

export const documentAt = ({ documents }: EditorState, path: string): OpenDocument | undefined =>
  documents.find((document) => document.path === path);

export const activeDocument = (state: EditorState): OpenDocument | undefined =>
  documentById(state, state.activeId);

export function activeSnapshot(state: EditorState): Snapshot | undefined {
  const document = activeDocument(state);
  return document && snapshotOf(document);
}

const NO_KEYFRAMES: readonly Keyframe[] = [];

export const activeKeyframes = (state: EditorState): readonly Keyframe[] =>
  activeSnapshot(state)?.animation.keyframes ?? NO_KEYFRAMES;

export const libraryFolder = ({ folders, libraryFolder: path }: EditorState): Folder | undefined =>
  path === undefined ? undefined : folders[path];

/** The folder of the active document; for an untitled one, the library's. */
export function activeFolder(state: EditorState): Folder | undefined {
  const path = activeDocument(state)?.path;
  return path ? state.folders[folderOf(path)] : libraryFolder(state);
}

export const updateRate = (state: EditorState): number =>
  activeFolder(state)?.settings.updateRate ?? DEFAULT_UPDATE_RATE;

export const timeDisplay = (state: EditorState): TimeDisplay => ({
  unit: state.preferences.timeUnit,
  rate: updateRate(state),
});
