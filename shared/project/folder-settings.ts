import * as z from 'zod/mini';
import { MOMENTS } from '../animation/game-engine';
import { DIALECTS, FILE_TIME_UNITS } from '../animation/model';
import { LIMITS } from '../basics/limits';
import { fileNameOf } from '../basics/paths';
import { readVersionedJson, writeJson } from '../basics/versioned-json';
import { storedControlsSchema } from '../character/bindings/bindings';
import type { DocumentKind } from '../editing/document';
import { gridSchema } from '../sheet/requests';
import { placedRecordSchema } from './placed';

export const FOLDER_SETTINGS_FILE = 'keyreel.json';

/** `keyreel.json`. Fields that this version does not know are kept. Paths start from the folder. */
const folderSettingsSchema = z.looseObject({
  version: z.literal(1),
  /** How many times a second the game updates. */
  updateRate: z.optional(z.number().check(z.gte(1), z.lte(LIMITS.updateRate))),
  /** The folder that texture paths start from. */
  textureRoot: z.optional(z.string()),
  /** The sheet chosen for each file that names none, by file name. */
  sheets: z.optional(z.record(z.string(), z.string())),
  /** What the files in `sheets` are known by once renamed: an animation's `Name`, an image's checksum. */
  knownBy: z.optional(z.record(z.string(), z.string())),
  /** Where an image in `sheets` has gone. It counts only while no image has the old name. */
  renamed: z.optional(z.record(z.string(), z.string())),
  /** What the keyframes of each animation were placed on, by file name. */
  placedOn: z.optional(z.record(z.string(), placedRecordSchema)),
  /** The grid of each sheet, by file name. */
  grids: z.optional(z.record(z.string(), gridSchema)),
  playtest: z.optional(storedControlsSchema),
  /** In a folder of several characters, the bindings of each. */
  playtests: z.optional(z.record(z.string(), storedControlsSchema)),
  /** The character of each file that the designer has placed, by file name. */
  characters: z.optional(z.record(z.string(), z.string())),
  /** Where the game's engine is not as its files suggest. It makes this folder the game's root. */
  engine: z.optional(
    z.partial(
      z.looseObject({
        dialect: z.enum(DIALECTS),
        timeUnit: z.enum(FILE_TIME_UNITS),
        movesOn: z.enum(MOMENTS),
        pathsStart: z.nullable(z.string()),
        readsTexturePath: z.boolean(),
        knowsPivots: z.boolean(),
      }),
    ),
  ),
  /** The name that a file had, where its present one says less about its role. Bindings are guessed from both. */
  formerNames: z.optional(z.record(z.string(), z.string())),
});

export type FolderSettings = z.infer<typeof folderSettingsSchema>;

export const NO_FOLDER_SETTINGS: FolderSettings = { version: 1 };

/** The fields whose entries change one by one. */
const RECORDS = [
  'sheets',
  'knownBy',
  'renamed',
  'placedOn',
  'grids',
  'formerNames',
  'playtests',
  'characters',
  'engine',
];

type Entries = Readonly<Record<string, unknown>>;

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Takes each value that differs from `before` to `after`, and keeps the rest. */
function rebase(mine: FolderSettings, before: FolderSettings, after: FolderSettings) {
  let clashes = false;
  const merged = (
    own: Entries = {},
    old: Entries = {},
    theirs: Entries = {},
    nested: string[] = [],
  ): Entries => {
    const valueOf = (key: string): unknown => {
      if (isSame(old[key], theirs[key])) return own[key];
      if (isSame(old[key], own[key])) return theirs[key];
      if (nested.includes(key))
        return merged(own[key] as Entries, old[key] as Entries, theirs[key] as Entries);
      clashes ||= !isSame(own[key], theirs[key]);
      return theirs[key];
    };
    const entries = Object.keys({ ...theirs, ...own }).map((key) => [key, valueOf(key)] as const);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  };
  const content = merged(mine, before, after, RECORDS) as FolderSettings;
  return { content, clashes };
}

export const FOLDER_SETTINGS: DocumentKind<FolderSettings, undefined> = {
  isKindOf: (path) => fileNameOf(path) === FOLDER_SETTINGS_FILE,
  read: (text) => readVersionedJson(text, folderSettingsSchema),
  write: writeJson,
  select: () => undefined,
  companion: { blank: NO_FOLDER_SETTINGS },
  rebase,
};
