// What an effect can be chosen from, and what a choice needs in its keyframes.
import { updateKeyframes, type Ids } from '#shared/animation/edits';
import { presetPoint } from '#shared/animation/marks-defaults';
import type { Animation } from '#shared/animation/model';
import { folderOf, inTreeOrder, pathTo, stemOf } from '#shared/basics/paths';
import { effectPathsIn } from '#shared/character/clips';
import { meaningOf, wordsOf } from '#shared/character/guess/names';
import { animationsIn, foldersOf } from '#shared/project/project';
import { activeDocument } from '../../animation/active';
import { effectFolders } from '../../animation/effects';
import type { EditorState } from '../../core/state';
import { activeFolder, activeGame } from '../../workspace/library';

const EFFECT_WORDS = /\b(effects?|v?fx|weapons?)\b|이펙트|효과|무기|特效|武器/;

/** The other animations of the project, as paths from the active one's folder. Its own come first. */
export function effectChoices(state: EditorState): string[] {
  const home = activeFolder(state);
  if (!home) return [];
  const reached = effectFolders.of(state).paths.map((path) => state.folders[path]);
  const paths = [...new Set([home, ...foldersOf(state, activeGame(state)), ...reached])]
    .flatMap((folder) => animationsIn(state, folder).map(({ path }) => path))
    .filter((path) => path !== activeDocument(state)?.path);
  const distance = (path: string) => pathTo(home.path, folderOf(path)).split('/').filter(Boolean).length;
  const climbs = (path: string) => Number(pathTo(home.path, path).startsWith('../'));
  return inTreeOrder(paths)
    .sort((a, b) => climbs(a) - climbs(b) || distance(a) - distance(b))
    .map((path) => pathTo(home.path, path));
}

/** One that the folder already uses as an effect, or whose path calls it one, or else one whose name is no role or move. */
export function likeliestEffect(state: EditorState): string {
  const choices = effectChoices(state);
  const used = effectPathsIn(animationsIn(state, activeFolder(state)).map(({ animation }) => animation));
  const saysNothing = (path: string) => !meaningOf(wordsOf(stemOf(path)));
  return (
    choices.find((path) => used.includes(path)) ??
    choices.find((path) => EFFECT_WORDS.test(wordsOf(path))) ??
    choices.find(saysNothing) ??
    choices[0] ??
    ''
  );
}

/** A keyframe that lacks the point gets it: where another of them has it, or else in its middle. */
export function withPoint(animation: Animation, ids: Ids, name: string | undefined): Animation {
  if (!name) return animation;
  const model = animation.keyframes
    .flatMap(({ id, points = [] }) => (ids.has(id) ? points : []))
    .find((point) => point.name === name);
  return updateKeyframes(animation, ids, (keyframe) => {
    const { points = [] } = keyframe;
    const { x, y } = model ?? presetPoint(keyframe, 'center');
    return points.some((point) => point.name === name) ? {} : { points: [...points, { name, x, y }] };
  });
}
