import type { ChangedArt } from '#shared/animation/problems/changed-art';
import { slipsOf } from '#shared/animation/problems/find';
import type { Problem } from '#shared/animation/problems/problem';
import { remembered } from '#shared/basics/remembered';
import { animationOf, ifAnimation } from '#shared/editing/animation-document';
import { castsIn } from '#shared/project/cast';
import { checkFolder, checkSources, needsCasts, type FileProblems } from '#shared/project/check';
import {
  animationsIn,
  gameAround,
  isRead,
  projectAnimationOf,
  settingsOf,
  type Folder,
  type ProjectAnimation,
} from '#shared/project/project';
import type { Editor } from '../core/editor';
import { Slice } from '../core/extending';
import type { EditorState } from '../core/state';
import { inPieces } from '../core/waiting';
import { titleOf } from '../workspace/documents';
import { activeFolder, libraryFolders, libraryGame } from '../workspace/library';
import { sourceUses, usesIn } from '../workspace/source-uses';
import { activeDocument } from './active';
import { reachEffects } from './effects';
import { answersHeard, isAsking } from './folder-answers';
import { lookUpSound } from './sounds';

/** Problems are looked for once the edits pause, so that looking never slows an edit down. */
const SETTLE_MS = 150;

/** With `isPartial`, a file was still to be read or a sheet to be compared when the list was made. */
export const listedProblems = new Slice<{ files: readonly FileProblems[]; isPartial: boolean }>({
  files: [],
  isPartial: true,
});

/** What relinking has found, by an animation's path or else its document. */
export const changedArt = new Slice<{
  byAnimation: ReadonlyMap<string | undefined, ChangedArt>;
  isComparing: boolean;
}>({ byAnimation: new Map(), isComparing: false });

/** Whether an empty list may not be the last word. */
export const isStillChecking = (state: EditorState): boolean =>
  changedArt.of(state).isComparing || listedProblems.of(state).isPartial;

const byPath = new WeakMap<readonly FileProblems[], Map<string | undefined, readonly Problem[]>>();

export const problemsAt = (files: readonly FileProblems[], path: string): readonly Problem[] =>
  remembered(byPath, files, () => new Map(files.map((file) => [file.path, file.problems]))).get(path) ?? [];

function checkOne(
  editor: Editor,
  state: EditorState,
  folder: Folder | undefined,
  more: ProjectAnimation[] = [],
): FileProblems[] {
  const game = gameAround(state, folder?.path);
  const animations = [...animationsIn(state, folder), ...more];
  const listing = folder && { ...folder, settings: settingsOf(state, folder) };
  return checkFolder({
    folder: folder?.path,
    animations,
    failed: [...(folder?.entries.values() ?? [])].filter((entry) => 'fault' in entry),
    listing,
    casts: folder && isRead(folder) && needsCasts({ listing, animations }) ? castsIn(state, folder) : [],
    project:
      folder && isRead(folder) && reachEffects(editor, folder.path, animations, state) ? state : undefined,
    soundOf: ({ path }, value) => lookUpSound(editor, path, value),
    game,
    uses: sourceUses.of(state).byRoot.get(game?.root ?? ''),
    changedArtOf: ({ path, id }) => changedArt.of(state).byAnimation.get(path ?? id),
  });
}

/** What `keyreel check` lists for the project, with unsaved edits counted and the active document first. */
async function listProblems(editor: Editor, isOvertaken: () => boolean): Promise<FileProblems[] | undefined> {
  const { state } = editor;
  const [active, home, game] = [activeDocument(state), activeFolder(state), libraryGame(state)];
  const isListed = animationsIn(state, home).some(({ id }) => id === active?.id);
  const unlisted = active && !isListed ? [projectAnimationOf(active)] : [];
  const others = new Set([...libraryFolders(state), state.folders[game?.root ?? '']]);
  const files: FileProblems[] = [];
  function* steps() {
    const animation = active && animationOf(active);
    if (animation) for (const keyframe of animation.keyframes) yield slipsOf(animation, keyframe);
    yield files.push(...checkOne(editor, state, home, unlisted));
    for (const folder of others)
      if (folder && folder !== home) yield files.push(...checkOne(editor, state, folder));
  }
  if (!(await inPieces(steps(), isOvertaken))) return undefined;
  const troubled = [...files, ...checkSources(usesIn(state, game).lost)].filter(
    ({ problems }) => problems.length > 0,
  );
  const isActive = ({ documentId }: FileProblems) => active !== undefined && documentId === active.id;
  return [
    ...troubled
      .filter(isActive)
      .map((file) => ({ ...file, name: active ? titleOf(editor, active) : file.name })),
    ...troubled.filter((file) => !isActive(file)),
  ];
}

export function followProblems(editor: Editor): void {
  let timer: number | undefined;
  editor.observe(
    (state) => [
      state.activeId,
      state.folders,
      libraryGame(state),
      sourceUses.of(state),
      changedArt.of(state),
      answersHeard.of(state),
      ...state.documents.flatMap((each) => [
        each.history.present.content,
        each.path,
        ifAnimation(each)?.sheet,
        ifAnimation(each)?.sourceSheet,
      ]),
    ],
    () => {
      clearTimeout(timer);
      const list = async () => {
        const { state } = editor;
        const isPartial = changedArt.of(state).isComparing || !Object.values(state.folders).every(isRead);
        const files = await listProblems(editor, () => timer !== own);
        if (files) listedProblems.set(editor, { files, isPartial: isPartial || isAsking(editor) });
      };
      const own = (timer = setTimeout(() => void list(), SETTLE_MS));
    },
  );
}
