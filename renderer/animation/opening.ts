import { artistKeyOf, artistSheetOf } from '#shared/animation/baked';
import { createAnimation, type Animation, type KeyframeId } from '#shared/animation/model';
import { folderOf, isWithin, stemOf } from '#shared/basics/paths';
import { Queue } from '#shared/basics/queue';
import type { Target } from '#shared/bridge';
import { isNamedIdle, namesGait } from '#shared/character/guess/names';
import { HOME_PANEL } from '#shared/commands/contexts';
import {
  ANIMATION,
  animationOf,
  ifAnimation,
  type AnimationDocument,
} from '#shared/editing/animation-document';
import { createDocument } from '#shared/editing/document';
import { selectionOf } from '#shared/editing/selection';
import { charactersOf, type CharacterFiles } from '#shared/project/characters';
import { NO_FOLDER_SETTINGS } from '#shared/project/folder-settings';
import { animationAt, documentOf, type ProjectAnimation } from '#shared/project/project';
import type { Survey } from '#shared/project/survey';
import { prefersStillness } from '../core/appearance';
import type { Editor } from '../core/editor';
import { ExtensionPoint, service, Slice } from '../core/extending';
import { focusPanel } from '../core/focus';
import { activeTab, addDocuments, openDocuments, tabsOf } from '../workspace/documents';
import { refreshFolder } from '../workspace/folders';
import { inForeground } from '../workspace/foreground';
import { library } from '../workspace/library';
import { adoptSurvey } from '../workspace/surveys';
import { activate } from '../workspace/tabs';
import { activeDocument } from './active';
import { transport } from './playback';
import { waitBrieflyForSheet } from './sheets';

/** What features do with the files that the designer opens, once any animations and folders among them are. */
export const openers = new ExtensionPoint<(targets: readonly Target[]) => void>();

/** The keyframe that files were just dropped on. Main names them to the window a moment later. */
export const lastDrop = new Slice<{ keyframeId?: KeyframeId }>({});

export const pathsOfKind = (targets: readonly Target[], kind: Target['kind']): string[] =>
  targets.filter((target) => target.kind === kind).map(({ path }) => path);

/** Opens files for an edit of them all, making sure that one is showing so that it can be undone. */
export async function openTogether(editor: Editor, paths: readonly string[]): Promise<AnimationDocument[]> {
  const documents = (await openDocuments(editor, paths)).flatMap((each) => ifAnimation(each) ?? []);
  const [first] = documents;
  if (first && !documents.some(({ id }) => id === editor.state.activeId)) activate(editor, first.id);
  return documents;
}

export const openAnimations = (editor: Editor, users: readonly ProjectAnimation[]): Promise<unknown> =>
  openTogether(
    editor,
    users.flatMap((user) => documentOf(editor.state, user)?.path ?? user.path ?? []),
  );

/** Opens the files and shows the last, playing. */
export async function openFiles(editor: Editor, paths: readonly string[]): Promise<void> {
  const known = editor.state.documents;
  const shown = (await openDocuments(editor, paths)).at(-1);
  if (!shown) return;
  activate(editor, shown.id);
  if (!known.some(({ id }) => id === shown.id)) transport.set(editor, { isPlaying: !prefersStillness() });
}

export function openUntitled(editor: Editor, animation: Animation): void {
  const document = createDocument(ANIMATION, crypto.randomUUID(), animation);
  addDocuments(editor, [document]);
  transport.set(editor, { isPlaying: !prefersStillness() });
  activate(editor, document.id);
}

/** A new animation starts on the sheet that the designer is working with. */
export function newAnimation(editor: Editor): void {
  const name = editor.translate('app.untitled');
  const active = activeDocument(editor.state);
  const image = active && artistSheetOf(active, animationOf(active))?.path;
  const sheet = active && image ? { texturePath: image, colorKey: artistKeyOf(animationOf(active)) } : {};
  openUntitled(editor, createAnimation({ name, ...sheet }));
}

/** Shows a project in the library, at one of its folders. */
export function showProject(editor: Editor, survey: Survey, folder: string): void {
  adoptSurvey(editor, survey);
  library.set(editor, { root: survey.root, folder, selection: selectionOf(), search: '' });
}

/** Opens a character's idle animation, or else its walk or its first. Gives whether there was one. */
export async function openCharacter(editor: Editor, files: readonly string[]): Promise<boolean> {
  const readable = files.filter((path) => animationAt(editor.state, path));
  const first = readable.find(isNamedIdle) ?? readable.find((path) => namesGait(stemOf(path))) ?? readable[0];
  if (first) await openFiles(editor, [first]);
  return first !== undefined;
}

/** The hero usually has the most moves. */
function folderOfHero({ animations }: Survey, folders: readonly string[]): string | undefined {
  let hero: CharacterFiles | undefined;
  const isLarger = (files: readonly string[]) => files.length > (hero?.files.length ?? 0);
  for (const folder of folders) {
    const files = animations[folder] ?? [];
    for (const each of isLarger(files) ? charactersOf(folder, files, NO_FOLDER_SETTINGS) : [])
      if (isLarger(each.files)) hero = each;
  }
  return hero?.folder;
}

/** Shows the project that holds a folder, and an animation of the folder unless one is open already. */
async function showFolder(editor: Editor, survey: Survey, path: string): Promise<void> {
  const folders = Object.keys(survey.animations);
  const near = path in survey.animations ? [path] : folders.filter((each) => isWithin(path, each));
  const home = folderOfHero(survey, near.length > 0 ? near : folders) ?? path;
  const isAsked = (folder: string) => (near.length > 0 ? near : [...folders, path]).includes(folder);
  showProject(editor, survey, home);
  const open = [activeTab(editor.state), ...tabsOf(editor.state)].find(
    (tab) => tab?.path && isAsked(folderOf(tab.path)),
  );
  if (open) return activate(editor, open.id);
  await refreshFolder(editor, home);
  if (!(await openCharacter(editor, editor.state.folders[home]?.files ?? []))) activate(editor, undefined);
  await waitBrieflyForSheet(editor);
}

const openingsOf = service(() => new Queue());

/** One request at a time: a folder is slow to open, and must not take the place of what was asked for after it. */
export const openTargets = (editor: Editor, targets: readonly Target[]): Promise<void> =>
  openingsOf(editor).add(() => openNow(editor, targets));

async function openNow(editor: Editor, targets: readonly Target[]): Promise<void> {
  await openFiles(editor, pathsOfKind(targets, 'animation'));
  for (const folder of pathsOfKind(targets, 'folder')) {
    const survey = await editor.call('survey', { folder, isOpened: true });
    await inForeground(editor, () => showFolder(editor, survey, folder));
  }
  if (targets.some(({ kind }) => kind !== 'sound')) focusPanel(editor, HOME_PANEL);
  for (const open of openers.of(editor.state)) open(targets);
}
