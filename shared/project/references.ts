// What refers to a file.
import { foundSheet } from '../animation/sheet-lookup';
import { fileNameOf, folderOf } from '../basics/paths';
import { filesOf, readControls } from '../character/bindings';
import type { FolderSettings } from './folder-settings';
import { allAnimations, settingsOf, type Project, type ProjectAnimation } from './project';

export interface References {
  /** The animations whose sheet it is. */
  readonly animations: ProjectAnimation[];
  /** The folders whose settings name it: in a binding, or as a remembered sheet or its animation. */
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
  const [folder, name] = [folderOf(path), fileNameOf(path)];
  const settings = settingsOf(project, project.folders[folder]);
  const isNamed = isBound(settings, name) || settings.sheets?.[name] !== undefined;
  return { animations, folders: [...new Set(isNamed ? [folder, ...remembering] : remembering)] };
}

export const isBound = ({ playtest }: FolderSettings, file: string): boolean =>
  playtest !== undefined && filesOf(readControls(playtest)).includes(file);
