// What the designer can decide about a changed sheet. Each decision is one undo step.
import { setTexture } from '#shared/animation/edits';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { groupBy } from '#shared/basics/group-by';
import { LIMITS } from '#shared/basics/limits';
import { fileNameOf, folderOf } from '#shared/basics/paths';
import type { MessageKey } from '#shared/locales/message';
import { withRecords } from '#shared/project/placed';
import { documentOf, isSameAnimation, settingsDocumentOf } from '#shared/project/project';
import {
  closestArt,
  moves,
  needsUpdate,
  relinked,
  withClosestArt,
  type Finding,
  type Lost,
} from '#shared/project/relink';
import { openAnimations } from '../../animation/opening';
import type { Editor } from '../../core/editor';
import { changeFolderSettings } from '../../workspace/companions';
import { contentChangeOf, makeStep, type PendingChange } from '../../workspace/steps';
import type { ArtFollower } from './follower';
import { followerOf, relinking, type Review } from './state';

interface Decision {
  /** Their animations change. */
  readonly followed: readonly Finding[];
  /** They are right where they are. */
  readonly kept: readonly Lost[];
}

/** That one keyframe, or without it all. */
const only = <Each extends Lost>(lost: readonly Each[], one?: Lost): readonly Each[] =>
  one
    ? lost.filter(({ user, keyframe }) => isSameAnimation(user, one.user) && keyframe.id === one.keyframe.id)
    : lost;

/** Moves the keyframes whose art was found. The others stay, and are flagged. */
export const followMovedArt = (editor: Editor, review: Review): Promise<void> =>
  decide(editor, review, 'step.relink', ({ findings }) => ({
    followed: findings.filter(needsUpdate),
    kept: [],
  }));

export const takeClosestArt = (editor: Editor, review: Review, one?: Lost): Promise<void> =>
  decide(editor, review, 'step.useClosest', ({ findings }) => {
    const taken = only(findings, one)
      .filter(({ link }) => closestArt(link))
      .map(withClosestArt);
    return { followed: taken.filter(needsUpdate), kept: taken.filter(({ link }) => !moves(link)) };
  });

export const keepAsTheyAre = (editor: Editor, review: Review, one?: Lost): Promise<void> =>
  decide(editor, review, 'step.keepKeyframes', ({ findings, unsought }) => ({
    followed: [],
    kept: only([...findings, ...unsought], one),
  }));

/** For a sheet whose old picture is not on this computer. */
export async function takeOldImage(editor: Editor, { image, unsought }: Review, old: string): Promise<void> {
  const follower = followerOf(editor.state, image);
  if (!follower) return;
  const placed = unsought.flatMap(
    ({ user, keyframe }) => follower.records.memoryOf(user)?.recall(keyframe) ?? [],
  );
  await editor.call('keepOldSheet', { image, old, placed });
  await follower.startOver();
}

async function decide(editor: Editor, seen: Review, step: MessageKey, pick: (review: Review) => Decision) {
  const count = (more: number) =>
    relinking.set(editor, { decisionsUnderWay: relinking.of(editor.state).decisionsUnderWay + more });
  count(1);
  await carryOut(editor, seen, step, pick).finally(() => count(-1));
}

async function carryOut(editor: Editor, seen: Review, step: MessageKey, pick: (review: Review) => Decision) {
  const follower = followerOf(editor.state, seen.image);
  await openAnimations(editor, [...new Set(pick(seen).followed.map(({ user }) => user))]);
  await follower?.update();
  const review = relinking.of(editor.state).reviews.get(seen.image);
  // If the artist has saved again, the designer has not seen what would be done.
  if (!follower?.hasCompared() || !review?.picture || review.picture !== seen.picture) return;

  const { followed, kept } = pick(review);
  follower.accept(kept);
  const recordChanges = await changesOfRecords(editor, follower, kept);
  const edits = [...groupBy(followed, ({ user }) => user)].map(([user, findings]) =>
    contentChangeOf(documentOf(editor.state, user), (animation) =>
      setTexture(relinked(animation, findings), animation.texturePath, foundSheet(user)),
    ),
  );
  makeStep(editor, step, ...edits, ...recordChanges);
  await follower.update();
}

/** A keyframe that is kept changes nothing in its own file, only its record in `keyreel.json`. */
async function changesOfRecords(editor: Editor, { image, records }: ArtFollower, kept: readonly Lost[]) {
  const all = records.recordsOf(kept.map(({ user }) => user));
  const tooLong = all.filter(({ placed }) => placed.length > LIMITS.recordedKeyframes);
  if (tooLong.length > 0) await editor.call('reviseRecords', { image, files: tooLong });

  const changes: PendingChange[] = [];
  const short = all.filter((file) => !tooLong.includes(file));
  for (const [folder, files] of groupBy(short, ({ path }) => folderOf(path))) {
    const drafts = await editor.call('draftRecords', { image, files });
    const changed = Object.fromEntries(files.map(({ path }, index) => [fileNameOf(path), drafts[index]]));
    // This opens the settings, so that their change can be part of the step.
    await changeFolderSettings(editor, folder, (settings) => settings);
    changes.push(
      contentChangeOf(settingsDocumentOf(editor.state, folder), (settings) => ({
        ...settings,
        placedOn: withRecords(settings.placedOn, changed),
      })),
    );
  }
  return changes;
}
