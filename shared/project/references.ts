// What refers to a file, and how that follows the file to another name.
import { foundSheet } from '../animation/sheet-lookup';
import { patched } from '../basics/patched';
import { folderOf } from '../basics/paths';
import { filesOf, readControls, renameAnimation, storeControls } from '../character/bindings';
import { losesRole } from '../character/guess';
import type { FolderSettings } from './folder-settings';
import { allAnimations, type Project, type ProjectAnimation } from './project';

export interface References {
  /** The animations whose sheet it is. */
  readonly animations: ProjectAnimation[];
  /** The folders whose settings remember it as a sheet. */
  readonly folders: string[];
}

export const animationsOn = <Each extends ProjectAnimation>(
  animations: readonly Each[],
  image: string,
): Each[] => animations.filter(({ sheet }) => sheet && 'path' in sheet && sheet.path === image);

export function referencesTo(project: Project, path: string): References {
  const animations = animationsOn(allAnimations(project), path);
  const remembering = animations.flatMap((each) =>
    each.path && foundSheet(each)?.via === 'remembered' ? folderOf(each.path) : [],
  );
  return { animations, folders: [...new Set(remembering)] };
}

const isBound = ({ playtest }: FolderSettings, file: string): boolean =>
  playtest !== undefined && filesOf(readControls(playtest)).includes(file);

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
