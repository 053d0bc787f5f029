import { dirname } from 'node:path';
import { changedSheet } from '#shared/animation/problems/changed-art';
import type { ProblemCode } from '#shared/animation/problems/problem';
import { describeFault } from '#shared/basics/fault';
import { isAnimationName } from '#shared/basics/paths';
import type { LoadedFile } from '#shared/project/project';
import { checkFiles } from '../files/game/check';
import { Games } from '../files/game/games';
import { compareIfPossible } from '../files/image-library';
import { findChangedArt } from '../files/placed/changed-art';
import type { Terminal } from './terminal';

const MISFITS: readonly ProblemCode[] = [
  'other-dialect',
  'texture-start',
  'texture-size',
  'unloaded-texture',
  'outside-texture',
  'times-too-long',
  'times-too-short',
  'non-ascii-path',
  'broken-folder-settings',
];

/** Tells why their game would not load these files, which have just been written, as they were meant. */
export async function warnOfMisfits(paths: readonly string[], terminal: Terminal): Promise<void> {
  const games = new Games();
  const files = [];
  for (const path of paths.filter(isAnimationName)) {
    if ((await games.around(dirname(path))).kind === 'game') files.push(await games.tryToLoad(path));
  }
  for (const { path: file, problems } of await checkFiles(games, files)) {
    for (const { message: cause } of problems.filter(({ code }) => MISFITS.includes(code)))
      terminal.tell(`warning: ${describeFault({ file, cause }, terminal.translate)}`);
  }
}

/** For a mode that is about to take what these keyframes show for their art. */
export async function warnOfChangedSheets(files: readonly LoadedFile[], terminal: Terminal): Promise<void> {
  const changed = await compareIfPossible(() => findChangedArt(files), undefined);
  for (const { path: file, animation } of files) {
    const art = changed?.get(animation);
    const cause = art && changedSheet(art, 1).message;
    if (cause) terminal.tell(`warning: ${describeFault({ file, cause }, terminal.translate)}`);
  }
}
