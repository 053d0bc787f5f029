// The files that are in use, as the designer sees them: those that are open, with their unsaved edits.
import { needsBake, type SheetOwner } from '../animation/baked';
import { DEFAULT_UPDATE_RATE } from '../animation/game-rule';
import type { Animation } from '../animation/model';
import type { SheetLookup } from '../animation/sheet-lookup';
import type { FaultReport } from '../basics/fault';
import { groupBy } from '../basics/group-by';
import { fileNameOf, folderOf, inTreeOrder, pathIn } from '../basics/paths';
import { remembered } from '../basics/remembered';
import type { CharacterFile } from '../character/file/write';
import { ifAnimation, type AnimationDocument } from '../editing/animation-document';
import { ifKind, snapshotOf, type OpenDocument, type Stored } from '../editing/document';
import { charactersOf, type CharacterFiles } from './characters';
import {
  FOLDER_SETTINGS,
  FOLDER_SETTINGS_FILE,
  NO_FOLDER_SETTINGS,
  type FolderSettings,
} from './folder-settings';
import { gameOf, holds, surveyAround, type Game, type Survey } from './survey';

export interface LoadedFile extends SheetOwner {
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

/** One that cannot be read has a `fault`, and is blank. */
export interface ListedCharacterFile extends Stored<CharacterFile> {
  readonly fault?: FaultReport;
}

export interface FolderListing {
  readonly files: readonly string[];
  readonly settings: FolderSettings;
  /** Of the file that the settings were read from. */
  readonly settingsRevision?: string;
  readonly settingsFault?: FaultReport;
  readonly characterFiles?: readonly ListedCharacterFile[];
}

export interface Folder extends FolderListing {
  readonly path: string;
  /** Until then, its `files` are a survey's and its settings are not known. */
  readonly isListed?: boolean;
  /** The files read so far, as they are on disk. */
  readonly entries: ReadonlyMap<string, LoadedFile | FailedFile>;
}

export interface Project {
  readonly documents: readonly OpenDocument[];
  /** By path. */
  readonly folders: Readonly<Record<string, Folder>>;
  readonly surveys: readonly Survey[];
}

/** An animation of the project. One that is open has its document's `id`, and one that was never saved has no `path`. */
export interface ProjectAnimation extends SheetOwner {
  readonly id?: string;
  readonly path?: string;
  readonly animation: Animation;
  /** What the file of an open one holds: see `needsBake`. */
  readonly saved?: Animation;
}

export type AnimationWithFile = ProjectAnimation & { readonly path: string };

const byId = new WeakMap<Project['documents'], Map<string | undefined, OpenDocument[]>>();

export const documentById = ({ documents }: Project, id: string | undefined): OpenDocument | undefined =>
  remembered(byId, documents, () => groupBy(documents, (each) => each.id)).get(id)?.[0];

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
export const projectAnimationOf = ({
  id,
  path,
  history,
  saved,
  sheet,
  sourceSheet,
}: AnimationDocument): ProjectAnimation => ({
  id,
  path,
  animation: history.present.content,
  saved,
  sheet,
  sourceSheet,
});

/** Whether its file's baked sheet does not show it yet. One that is not open is as its file is. */
export const awaitsBake = ({ id, animation, saved }: ProjectAnimation): boolean =>
  id !== undefined && needsBake(animation, saved);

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

export const gameFrom = (project: Project, survey: Survey): Game =>
  gameOf(survey, settingsOf(project, project.folders[survey.root]));

/** Undefined until the folder has been surveyed. */
export function gameAround(project: Project, folder: string | undefined): Game | undefined {
  const survey = folder === undefined ? undefined : surveyAround(project.surveys, folder);
  return survey && gameFrom(project, survey);
}

/** A folder's own rate, or else its project's. */
export function updateRateIn(project: Project, folder: Folder | undefined): number {
  const root = project.folders[gameAround(project, folder?.path)?.root ?? ''];
  return (
    settingsOf(project, folder).updateRate ?? settingsOf(project, root).updateRate ?? DEFAULT_UPDATE_RATE
  );
}

export const gameOfFile = (project: Project, path: string | undefined): Game | undefined =>
  gameAround(project, path && folderOf(path));

/** The files of a folder but for those that have turned out to be XML of another kind. */
export const animationFilesIn = ({ files, entries }: Folder): string[] =>
  files.filter((path) => !(entries.get(path) as FailedFile | undefined)?.isOtherXml);

const casts = new WeakMap<Folder['files'], { count: number; said: unknown; characters: CharacterFiles[] }>();

export function charactersIn(project: Project, folder: Folder | undefined): CharacterFiles[] {
  if (!folder) return [];
  const [files, settings] = [animationFilesIn(folder), settingsOf(project, folder)];
  const known = casts.get(folder.files);
  if (known?.count === files.length && known.said === settings.characters) return known.characters;
  const characters = charactersOf(folder.path, files, settings);
  casts.set(folder.files, { count: files.length, said: settings.characters, characters });
  return characters;
}

export const characterOf = (project: Project, path: string | undefined): CharacterFiles | undefined =>
  path === undefined
    ? undefined
    : charactersIn(project, project.folders[folderOf(path)]).find(({ files }) => files.includes(path));

export const isRead = ({ isListed, files, entries }: Folder): boolean =>
  Boolean(isListed) && entries.size >= files.length;

/** The folders of a project that hold animations, in the tree's order. One may have got its first since the survey. */
export function foldersOf({ folders }: Project, survey: Survey | undefined): Folder[] {
  const counts = ({ path, entries }: Folder) =>
    survey &&
    holds(survey, path) &&
    (path in survey.animations || [...entries.values()].some((entry) => 'animation' in entry));
  const paths = Object.values(folders).flatMap((folder) => (counts(folder) ? folder.path : []));
  return inTreeOrder(paths).flatMap((path) => folders[path] ?? []);
}

export const animationsOfGame = (project: Project, survey: Survey | undefined): AnimationWithFile[] =>
  foldersOf(project, survey).flatMap((folder) => animationsIn(project, folder));
