import * as z from 'zod/mini';
import { LIMITS } from '../basics/limits';
import { storedControlsSchema } from '../character/bindings';
import { gridSchema } from '../sheet/requests';

export const FOLDER_SETTINGS_FILE = 'keyreel.json';

/** `keyreel.json`. Fields that this version does not know are kept. Paths start from the folder. */
export const folderSettingsSchema = z.looseObject({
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
  /** The grid of each sheet, by file name. */
  grids: z.optional(z.record(z.string(), gridSchema)),
  playtest: z.optional(storedControlsSchema),
});

export type FolderSettings = z.infer<typeof folderSettingsSchema>;

export const NO_FOLDER_SETTINGS: FolderSettings = { version: 1 };
