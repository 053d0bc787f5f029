// The files that are in use, as the designer sees them: those that are open, with their unsaved edits.
import type { Animation } from '../animation/model';
import type { SheetLookup } from '../animation/sheet-lookup';
import type { FaultReport } from '../basics/fault';
import { groupBy } from '../basics/group-by';
import { fileNameOf, folderOf, pathIn } from '../basics/paths';
import { remembered } from '../basics/remembered';
import { ifAnimation, type AnimationDocument } from '../editing/animation-document';
import { ifKind, snapshotOf, type OpenDocument } from '../editing/document';
import {
  FOLDER_SETTINGS,
  FOLDER_SETTINGS_FILE,
  NO_FOLDER_SETTINGS,
  type FolderSettings,
} from './folder-settings';

export interface LoadedFile {
  readonly path: string;
  readonly animation: Animation;
  readonly revision: string;
  readonly sheet: SheetLookup;
}

export interface FailedFile {
  readonly path: string;
  readonly fault: FaultReport;
  readonly isOtherXml: boolean;
}

export interface FolderListing {
  readonly files: readonly string[];
  readonly settings: FolderSettings;
  /** Of the file that the settings were read from. */
  readonly settingsRevision?: string;
  readonly settingsFault?: FaultReport;
}

export interface Folder extends FolderListing {
  readonly path: string;
  /** The files read so far, as they are on disk. */
  readonly entries: ReadonlyMap<string, LoadedFile | FailedFile>;
}

export interface Project {
  readonly documents: readonly OpenDocument[];
  /** By path. */
  readonly folders: Readonly<Record<string, Folder>>;
}

/** An animation of the project. One that is open has its document's `id`, and one that was never saved has no `path`. */
export interface ProjectAnimation {
  readonly id?: string;
  readonly path?: string;
  readonly animation: Animation;
  readonly sheet?: SheetLookup;
}

export type AnimationWithFile = ProjectAnimation & { readonly path: string };

export const documentById = ({ documents }: Project, id: string | undefined): OpenDocument | undefined =>
  documents.find((document) => document.id === id);

// Listing a folder asks about each of its files, and an edit of them all leaves each one open.
const byPath = new WeakMap<Project['documents'], Map<string | undefined, OpenDocument[]>>();

export function documentAt({ documents }: Project, path: string | undefined): OpenDocument | undefined {
  if (path === undefined) return undefined;
  return remembered(byPath, documents, () => groupBy(documents, (each) => each.path)).get(path)?.[0];
}

export const animationDocuments = ({ documents }: Project): AnimationDocument[] =>
  documents.flatMap((document) => ifAnimation(document) ?? []);

export const documentOf = (project: Project, { id, path }: Pick<ProjectAnimation, 'id' | 'path'>) =>
  ifAnimation(documentById(project, id) ?? documentAt(project, path));

/** A drag under way does not count until it is a step. */
export const projectAnimationOf = ({ id, path, history, sheet }: AnimationDocument): ProjectAnimation => ({
  id,
  path,
  animation: history.present.content,
  sheet,
});

export const nameOf = ({ path, animation }: ProjectAnimation): string =>
  path ? fileNameOf(path) : animation.name;

export const isSameAnimation = (a: ProjectAnimation, b: ProjectAnimation): boolean =>
  (a.id !== undefined && a.id === b.id) || (a.path !== undefined && a.path === b.path);

/** Undefined for a file that cannot be read, or has not been yet. A link is listed in another `folder` than its own. */
export function animationAt(
  project: Project,
  path: string,
  folder = project.folders[folderOf(path)],
): AnimationWithFile | undefined {
  const document = ifAnimation(documentAt(project, path));
  if (document) return { ...projectAnimationOf(document), path };
  const entry = folder?.entries.get(path);
  return entry && 'animation' in entry ? entry : undefined;
}

export const animationsIn = (project: Project, folder: Folder | undefined): AnimationWithFile[] =>
  (folder?.files ?? []).flatMap((path) => animationAt(project, path, folder) ?? []);

/** Those that are open, and then the others of every folder in use. */
export function allAnimations(project: Project): ProjectAnimation[] {
  const listed = Object.values(project.folders).flatMap((folder) => animationsIn(project, folder));
  const unopened = new Map(listed.flatMap((each) => (each.id === undefined ? [[each.path, each]] : [])));
  return [...animationDocuments(project).map(projectAnimationOf), ...unopened.values()];
}

export const settingsDocumentOf = (project: Project, folder: string) =>
  ifKind(FOLDER_SETTINGS, documentAt(project, pathIn(folder, FOLDER_SETTINGS_FILE)));

export function settingsOf(project: Project, folder: Folder | undefined): FolderSettings {
  const document = folder && settingsDocumentOf(project, folder.path);
  return document ? snapshotOf(document).content : (folder?.settings ?? NO_FOLDER_SETTINGS);
}
