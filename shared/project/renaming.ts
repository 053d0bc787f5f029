// How a folder's settings follow a file to another name.
import { patched } from '../basics/patched';
import { fileNameOf } from '../basics/paths';
import {
  readControls,
  renameAnimation,
  storeControls,
  type StoredControls,
} from '../character/bindings/bindings';
import { losesRole } from '../character/guess/names';
import { charactersOf } from './characters';
import { NO_FOLDER_SETTINGS, type FolderSettings } from './folder-settings';
import { withRecords } from './placed';
import type { Folder } from './project';
import { binds } from './references';

/** Without a value the entry goes, and with the last entry the whole record. */
export function withEntry<Value>(
  record: Record<string, Value> | undefined,
  key: string,
  value: Value | undefined,
) {
  if (record?.[key] === value) return record;
  if (value !== undefined) return { ...record, [key]: value };
  const others = Object.entries(record ?? {}).filter(([other]) => other !== key);
  return others.length > 0 ? Object.fromEntries(others) : undefined;
}

/** A copy has the sheet and the character that were remembered for its original. These take file names. */
export const afterCopy = (settings: FolderSettings, from: string, to: string): FolderSettings =>
  patched(settings, {
    sheets: withEntry(settings.sheets, to, settings.sheets?.[from]),
    characters: withEntry(settings.characters, to, settings.characters?.[from]),
  });

/** `name` is the `Name` of the renamed animation. Gives the same settings if they need no change. */
export function afterRename(settings: FolderSettings, from: string, to: string, name = ''): FolderSettings {
  const { sheets, characters, placedOn, playtest, playtests, formerNames } = afterCopy(settings, from, to);
  const former = formerNames?.[from] ?? from;
  const rebound = (controls: StoredControls) =>
    binds(controls, from)
      ? storeControls(renameAnimation(readControls(controls), from, to), controls)
      : controls;
  return patched(settings, {
    sheets: withEntry(sheets, from, undefined),
    characters: withEntry(characters, from, undefined),
    placedOn: placedOn?.[from]
      ? withRecords(placedOn, { [from]: undefined, [to]: placedOn[from] })
      : placedOn,
    formerNames: withEntry(
      withEntry(formerNames, from, undefined),
      to,
      losesRole(former, to, name) ? former : undefined,
    ),
    playtest: playtest && rebound(playtest),
    playtests: Object.entries(playtests ?? {}).reduce(
      (all, [character, controls]) => withEntry(all, character, rebound(controls)),
      playtests,
    ),
  });
}

/** The settings with these files in that character. A file that is guessed to be there needs no entry. */
export function withCharacter(
  settings: FolderSettings,
  { path: folder, files }: Pick<Folder, 'path' | 'files'>,
  moved: readonly string[],
  name: string,
): FolderSettings {
  const guessed = charactersOf(folder, files, NO_FOLDER_SETTINGS).find((each) => each.name === name);
  const characters = moved.reduce(
    (all, path) => withEntry(all, fileNameOf(path), guessed?.files.includes(path) ? undefined : name),
    settings.characters,
  );
  // A character that gets another name as a whole keeps its bindings.
  const whole = charactersOf(folder, files, settings).find((each) =>
    each.files.every((path) => moved.includes(path)),
  );
  const carried = whole && !settings.playtests?.[name] ? settings.playtests?.[whole.name] : undefined;
  const playtests = carried
    ? withEntry(withEntry(settings.playtests, whole?.name ?? '', undefined), name, carried)
    : settings.playtests;
  return patched(settings, { characters, playtests });
}
