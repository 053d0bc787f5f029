// How a folder's settings follow a file to another name.
import { patched } from '../basics/patched';
import { readControls, renameAnimation, storeControls } from '../character/bindings';
import { losesRole } from '../character/guess';
import type { FolderSettings } from './folder-settings';
import { isBound } from './references';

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

/** A copy has the sheet that was remembered for its original. These take file names. */
export const afterCopy = (settings: FolderSettings, from: string, to: string): FolderSettings =>
  patched(settings, { sheets: withEntry(settings.sheets, to, settings.sheets?.[from]) });

/** `name` is the `Name` of the renamed animation. Gives the same settings if they need no change. */
export function afterRename(settings: FolderSettings, from: string, to: string, name = ''): FolderSettings {
  const { sheets, playtest, formerNames } = afterCopy(settings, from, to);
  const former = formerNames?.[from] ?? from;
  return patched(settings, {
    sheets: withEntry(sheets, from, undefined),
    formerNames: withEntry(
      withEntry(formerNames, from, undefined),
      to,
      losesRole(former, to, name) ? former : undefined,
    ),
    playtest:
      playtest && isBound(settings, from)
        ? storeControls(renameAnimation(readControls(playtest), from, to), playtest)
        : playtest,
  });
}
