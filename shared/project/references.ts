// What refers to a file.
import { foundSheet } from '../animation/sheet-lookup';
import { fileNameOf, folderOf, foldName, inTreeOrder } from '../basics/paths';
import { filesOf, readControls, type StoredControls } from '../character/bindings/bindings';
import { allControlsIn } from './characters';
import {
  allAnimations,
  settingsOf,
  type AnimationWithFile,
  type Project,
  type ProjectAnimation,
} from './project';
import type { Uses } from './uses';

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

/** The images that an animation needs: its sheet, and the one that that is baked from. */
export const imagesOf = ({ sheet, sourceSheet }: ProjectAnimation): string[] =>
  [sheet, sourceSheet].flatMap((each) => (each && 'path' in each ? each.path : []));

export function referencesTo(project: Project, path: string): References {
  const animations = animationsOn(allAnimations(project), path);
  const remembering = animations.flatMap((each) =>
    each.path && foundSheet(each)?.via === 'remembered' ? folderOf(each.path) : [],
  );
  const [folder, name] = [folderOf(path), fileNameOf(path)];
  const settings = settingsOf(project, project.folders[folder]);
  const isNamed =
    allControlsIn(settings).some((controls) => binds(controls, name)) ||
    settings.sheets?.[name] !== undefined;
  return { animations, folders: [...new Set(isNamed ? [folder, ...remembering] : remembering)] };
}

export const binds = (controls: StoredControls, file: string): boolean =>
  filesOf(readControls(controls)).includes(file);

/** The images that no animation is on, and that the source does not load for something else. */
export function unusedAmong(
  images: readonly string[],
  animations: readonly ProjectAnimation[],
  uses: Uses,
): string[] {
  const used = new Set(animations.flatMap(imagesOf));
  return inTreeOrder(images.filter((image) => !used.has(image) && !uses.byPath[image]));
}

/** The other animations that have lost the same sheet as this one, which has now been found at `image`. */
export function lostAlike(
  animations: readonly AnimationWithFile[],
  one: ProjectAnimation,
  image: string,
): AnimationWithFile[] {
  const written = ({ animation }: ProjectAnimation) =>
    foldName(animation.texturePath).replaceAll('\\', '/').replace(/^\.\//, '');
  // `sheet.png` in two folders is two sheets. A path with folders in it is the same one wherever it stands.
  const isSame = (other: AnimationWithFile) =>
    written(other) === written(one)
      ? written(one).includes('/') || folderOf(other.path) === folderOf(one.path ?? '')
      : written(other).includes('/') && other.sheet?.status === 'missing' && other.sheet.likeliest === image;
  if (one.sheet?.status !== 'missing') return [];
  return animations.filter(
    (other) => other.path !== one.path && other.sheet?.status === 'missing' && isSame(other),
  );
}
