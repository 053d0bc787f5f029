// Which keyframes of files on disk no longer show what they were placed on. It writes nothing.
import { groupBy } from '#shared/basics/group-by';
import type { ChangedArt } from '#shared/animation/problems/changed-art';
import type { Animation } from '#shared/animation/model';
import { followedImage, framesOnArt } from '#shared/project/followed-art';
import type { AnimationWithFile } from '#shared/project/project';
import { canonicalPath } from '../disk';
import { findRecords } from './records';
import { SheetHistory } from './sheet-history';

export async function findChangedArt(
  files: readonly AnimationWithFile[],
): Promise<Map<Animation, ChangedArt>> {
  const followed = [];
  for (const file of files) {
    const [image, { animation }] = [followedImage(file), file];
    if (image)
      followed.push({
        image,
        animation,
        frames: framesOnArt(animation),
        path: await canonicalPath(file.path),
      });
  }
  const changed = new Map<Animation, ChangedArt>();
  for (const [image, onSheet] of groupBy(followed, (file) => file.image)) {
    const records = await findRecords(image, onSheet);
    if (!records.some(Boolean)) continue;
    const history = await SheetHistory.of(image);
    for (const [index, { animation, frames }] of onSheet.entries()) {
      const entries = await history.recall(frames, records[index]?.entries ?? []);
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
