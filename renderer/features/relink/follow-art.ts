import { shallow } from 'zustand/shallow';
import type { Animation } from '#shared/animation/model';
import { rememberingLast } from '#shared/basics/remembered';
import { folderOf } from '#shared/basics/paths';
import { ifAnimation } from '#shared/editing/animation-document';
import type { OpenDocument } from '#shared/editing/document';
import { followedImage, framesOnArt } from '#shared/project/followed-art';
import { animationDocuments, projectAnimationOf } from '#shared/project/project';
import type { Editor } from '../../core/editor';
import { afterForeground } from '../../workspace/foreground';
import { folderWatchers } from '../../workspace/outside-changes';
import { savedWith } from '../../workspace/saving';
import { readEverything } from '../../workspace/surveys';
import { ArtFollower } from './follower';
import { showReview, showWhetherComparing } from './publishing';
import { followerOf, relinking } from './state';
import { usersByImage } from './users';

/** Edits are caught up with in batches, so that following never slows one down. */
const BATCH_MS = 60;

/** Keeps a follower for every sheet in use: those of the tabs at once, and the others when all files are read. */
export function followArt(editor: Editor): void {
  folderWatchers.add(editor, {
    foldersIn: (state) => watchedFolders(relinking.of(state).followers),
    onChange(change) {
      for (const [image, follower] of relinking.of(editor.state).followers)
        if (change.hasChanged(image)) void follower.startOver();
    },
  });
  savedWith.add(editor, (document, content) => ({ placed: placedIn(editor, document, content) }));

  let timer: number | undefined;
  let isWaitingForFiles = false;
  const catchUp = async () => {
    await afterForeground(editor);
    timer = undefined;
    const tabs = animationDocuments(editor.state).map((each) => followedImage(projectAnimationOf(each)));
    follow(editor, tabs);
    if (isWaitingForFiles) return;
    isWaitingForFiles = true;
    await readEverything(editor);
    isWaitingForFiles = false;
    follow(editor, usersByImage(editor.state).keys());
  };
  editor.observe(
    ({ folders, documents }) => [
      folders,
      ...documents.flatMap((each) => [
        each.history.present.content,
        each.revision,
        each.path,
        ifAnimation(each)?.sheet,
        ifAnimation(each)?.sourceSheet,
      ]),
    ],
    () => (timer ??= setTimeout(() => void catchUp(), BATCH_MS)),
  );
  // With all closed there is no edit to wait for, and nothing may stay watched.
  editor.observe(
    ({ folders, documents }) => documents.length + Object.keys(folders).length === 0,
    (isAllClosed) => isAllClosed && follow(editor, []),
  );
}

const watchedFolders = rememberingLast((followers: ReadonlyMap<string, ArtFollower>) => [
  ...new Set([...followers.keys()].map(folderOf)),
]);

/** Follows these sheets too, brings all up to date, and lets go of those that nothing needs any more. */
function follow(editor: Editor, images: Iterable<string | undefined>): void {
  const [users, known] = [usersByImage(editor.state), relinking.of(editor.state).followers];
  const wanted = [...new Set(images)].filter((image) => image !== undefined);
  const followers = new Map(known);
  for (const [image, follower] of known) {
    if (follower.records.keepOnly(users.get(image) ?? []) || users.has(image)) continue;
    follower.stop();
    followers.delete(image);
    showReview(editor, image, undefined);
  }
  for (const image of wanted) if (!known.has(image)) followers.set(image, new ArtFollower(editor, image));
  if (!shallow(followers, known)) relinking.set(editor, { followers });
  for (const [image, follower] of followers)
    if (!follower.isUpToDate(users.get(image) ?? [])) void follower.update();
  showWhetherComparing(editor);
}

/** A save says what each keyframe is on, so that it clears no change that was not dealt with. */
function placedIn(editor: Editor, document: OpenDocument, content: unknown) {
  const saving = ifAnimation(document);
  if (!saving) return undefined;
  const user = { ...projectAnimationOf(saving), animation: content as Animation };
  const follower = followerOf(editor.state, followedImage(user) ?? '');
  const repainted = new Set(
    follower?.repaintedAmong(follower.lostAmong([user])).map(({ keyframe }) => keyframe),
  );
  const frames = framesOnArt(user.animation);
  const placed = follower?.placedOf(user);
  return placed && frames.map((frame, index) => (repainted.has(frame) ? null : (placed[index] ?? null)));
}
