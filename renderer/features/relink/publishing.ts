// Tells the banner and the list of problems what the followers have found.
import type { ChangedArt } from '#shared/animation/problems/changed-art';
import { groupBy } from '#shared/basics/group-by';
import { changedArt } from '../../animation/problems';
import type { Editor } from '../../core/editor';
import { followerOf, relinking, type Review } from './state';
import { usersByImage } from './users';

export function showReview(editor: Editor, image: string, review: Review | undefined): void {
  const reviews = new Map(relinking.of(editor.state).reviews);
  if (review ? reviews.set(image, review) : reviews.delete(image)) {
    relinking.set(editor, { reviews });
    changedArt.set(editor, { byAnimation: new Map([...reviews.values()].flatMap(changesIn)) });
  }
  showWhetherComparing(editor);
}

export function showWhetherComparing(editor: Editor): void {
  const isComparing = [...usersByImage(editor.state)].some(
    ([image, users]) => image !== undefined && !followerOf(editor.state, image)?.hasCompared(users),
  );
  if (isComparing !== changedArt.of(editor.state).isComparing) changedArt.set(editor, { isComparing });
}

function changesIn({ image, findings, unsought }: Review): [string | undefined, ChangedArt][] {
  const lost = [...findings, ...unsought].sort((a, b) => a.keyframe.number - b.keyframe.number);
  return [...groupBy(lost, ({ user }) => user.path ?? user.id)].map(([key, own]) => [
    key,
    { image, keyframeIds: own.map(({ keyframe }) => keyframe.id) },
  ]);
}
