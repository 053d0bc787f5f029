import type { ReactNode } from 'react';
import type { Point } from '#shared/basics/geometry';
import type { Startup } from '#shared/bridge';
import type { CommandId } from '#shared/commands/catalog';
import { HOME_PANEL, type ContextId, type Panel } from '#shared/commands/contexts';
import { createTranslator, type Translate } from '#shared/locales/translator';
import type { Project } from '#shared/project/project';
import type { Preferences } from '#shared/settings';
import type { RunningJob } from './jobs';

export interface Notice {
  readonly id: string;
  readonly tone: 'info' | 'warning' | 'error';
  readonly text: string;
  readonly topic: string;
}

export interface MenuAt {
  readonly at: Point;
  readonly entries: readonly (CommandId | '-')[];
}

/** What the core knows. Everything else that is in the store is in a `Slice`. */
export interface EditorState extends Project {
  /** The document whose tab is showing. */
  readonly activeId?: string;
  readonly preferences: Preferences;
  readonly recent: readonly string[];
  readonly theme: 'light' | 'dark';
  readonly translate: Translate;

  /** The panel that had the keyboard last. */
  readonly focus: Panel;
  /** The contexts around the element that has it now. */
  readonly inside: readonly ContextId[];
  readonly modals: readonly ReactNode[];
  readonly contextMenu?: MenuAt;
  readonly jobs: readonly RunningJob[];
  readonly notices: readonly Notice[];
  readonly slices: ReadonlyMap<object, object>;
}

export const initialState = ({ preferences, recent }: Startup): EditorState => ({
  documents: [],
  folders: {},
  surveys: [],
  preferences,
  recent,
  theme: 'dark',
  translate: createTranslator(),
  focus: HOME_PANEL,
  inside: [],
  modals: [],
  jobs: [],
  notices: [],
  slices: new Map(),
});
