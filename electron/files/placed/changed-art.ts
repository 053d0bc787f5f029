// Which keyframes of files on disk no longer show what they were placed on. It writes nothing.
import { groupBy } from '#shared/basics/group-by';
import type { ChangedArt } from '#shared/animation/problems/changed-art';
import type { Animation } from '#shared/animation/model';
import { followedImage, framesOnArt } from '#shared/project/followed-art';
import type { AnimationWithFile } from '#shared/project/project';
import { canonicalPath } from '../disk';
import type { WrittenFile } from './noting';
import { findRecords } from './records';
import { SheetHistory } from './sheet-history';

/** Of a file that is about to be written, what its writer says counts before its record. */
export async function findChangedArt(
  files: readonly (AnimationWithFile & WrittenFile)[],
): Promise<Map<Animation, ChangedArt>> {
  const followed = [];
  for (const file of files) {
    const [image, { animation, placed: said }] = [followedImage(file), file];
    if (image && said !== 'anew')
      followed.push({
        image,
        animation,
        said,
        frames: framesOnArt(animation),
        path: await canonicalPath(file.path),
      });
  }
  const changed = new Map<Animation, ChangedArt>();
  for (const [image, onSheet] of groupBy(followed, (file) => file.image)) {
    const records = await findRecords(image, onSheet);
    if (!records.some(Boolean) && !onSheet.some(({ said }) => said)) continue;
    const history = await SheetHistory.of(image);
    for (const [index, { animation, frames, said }] of onSheet.entries()) {
      const entries = said ?? (await history.recall(frames, records[index]?.entries ?? []));
      const keyframeIds = [];
      for (const [at, { id }] of frames.entries()) {
        const placed = entries[at];
        if (placed && (await history.hasChanged(placed))) keyframeIds.push(id);
      }
      if (keyframeIds.length > 0) changed.set(animation, { image, keyframeIds });
    }
  }
  return changed;
}
