import * as z from 'zod/mini';
import { TIME_UNITS } from './editing/typed-values';
import { exportOptionsSchema } from './formats/requests';
import { LANGUAGES } from './locales/languages';

export const INTERFACE_SCALES = [0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2];

export const BACKGROUNDS = ['checker', 'dark', 'light', 'green'] as const;

const flag = (initial: boolean) => z._default(z.boolean(), initial);

/** What the designer has chosen in the window. A field added later must have a default. */
export const preferencesSchema = z.object({
  theme: z._default(z.enum(['system', 'light', 'dark']), 'system'),
  language: z._default(z.enum(['system', ...LANGUAGES]), 'system'),
  interfaceScale: z._default(z.number().check(z.gte(0.5), z.lte(3)), 1),
  timeUnit: z._default(z.enum(TIME_UNITS), 'seconds'),
  background: z._default(z.enum(BACKGROUNDS), 'checker'),
  onionSkin: flag(false),
  playsAsGame: flag(false),
  showMarks: flag(false),
  hasReadMarksNotice: flag(false),
  hasReadColorKeyNotice: flag(false),
  isMuted: flag(false),
  showStats: flag(false),
  pixelGrid: flag(true),
  snapping: flag(true),
  showProblems: flag(false),
  exportOptions: z.prefault(exportOptionsSchema, {}),
  /** For each group of panels, each panel's share in percent. */
  panels: z._default(z.record(z.string(), z.record(z.string(), z.number())), {}),
});

export type Preferences = z.infer<typeof preferencesSchema>;

/** What was open, to come back at the next start. */
export const workspaceSchema = z.object({
  /** Untitled tabs have no path; their backup has their id. */
  tabs: z._default(z.array(z.object({ id: z.uuid(), path: z.optional(z.string()) })), []),
  activeId: z.optional(z.string()),
  folder: z.optional(z.string()),
  /** What the library showed, if that was more than `folder`. */
  root: z.optional(z.string()),
});

export type Workspace = z.infer<typeof workspaceSchema>;

const boundsSchema = z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() });

/** `settings.json` in the user's data folder. */
export const settingsSchema = z.object({
  version: z.literal(1),
  preferences: z.prefault(preferencesSchema, {}),
  workspace: z.prefault(workspaceSchema, {}),
  recent: z._default(z.array(z.string()), []),
  /** Where keyreel.h was last written for each project, by its root. */
  headerFolders: z.optional(z.record(z.string(), z.string())),
  window: z.optional(z.object({ bounds: boundsSchema, isMaximized: z.boolean() })),
});

export type Settings = z.infer<typeof settingsSchema>;
