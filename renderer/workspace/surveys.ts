// Keeps a survey of each project that is in use, and of no other.
import { shallow } from 'zustand/shallow';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { folderOf, isWithin } from '#shared/basics/paths';
import { Queue } from '#shared/basics/queue';
import { remembered } from '#shared/basics/remembered';
import { gameFrom, type LoadedFile } from '#shared/project/project';
import { holds, surveyAround, type Survey } from '#shared/project/survey';
import type { Editor } from '../core/editor';
import { ExtensionPoint, service } from '../core/extending';
import type { EditorState } from '../core/state';
import { saveCompanions } from './companions';
import { foldersInUse, readAgain, readKnownFolders } from './folders';
import { library, libraryGame } from './library';

/** A checkout or an unpacked archive changes many folders in a row. */
const SETTLE_MS = 150;

/** Who must hear that sheets may now be found elsewhere, though no file of an open folder has changed. */
export const sheetsMayHaveMoved = new ExtensionPoint<() => void>();

const pendingOf = service(() => ({ asking: new Queue(), timers: new Map<string, number>() }));

/** Takes a survey in, in place of those that it makes needless. */
export function adoptSurvey(editor: Editor, survey: Survey): void {
  const { surveys } = editor.state;
  const isCovered = ({ root, kind }: Survey) =>
    root === survey.root || (kind !== 'game' && holds(survey, root));
  if (surveys.some((known) => JSON.stringify(known) === JSON.stringify(survey))) return;
  editor.set({ surveys: [...surveys.filter((known) => !isCovered(known)), survey] });
}

const isSurveyed = ({ surveys }: EditorState, folder: string): boolean =>
  surveyAround(surveys, folder)?.innerRoots.some((inner) => isWithin(inner, folder)) === false;

/** Those in use, and the other games whose animations the library lists. */
function foldersToSurvey(state: EditorState): string[] {
  const { innerRoots = [], animations = {} } = libraryGame(state) ?? {};
  const listed = innerRoots.filter((inner) =>
    Object.keys(animations).some((folder) => isWithin(inner, folder)),
  );
  return [...foldersInUse(state), ...listed];
}

export function followSurveys(editor: Editor): void {
  const keepInStep = async (): Promise<void> => {
    for (const folder of new Set(foldersToSurvey(editor.state))) {
      if (isSurveyed(editor.state, folder)) continue;
      const survey = await editor.call('survey', { folder, isOpened: false });
      // The designer may have opened all of it meanwhile.
      if (!isSurveyed(editor.state, folder)) adoptSurvey(editor, survey);
    }
    const { state } = editor;
    const needed = new Set(foldersToSurvey(state).map((folder) => surveyAround(state.surveys, folder)?.root));
    const unused = state.surveys.filter(({ root }) => !needed.has(root) && root !== libraryGame(state)?.root);
    if (unused.length > 0)
      editor.set({ surveys: state.surveys.filter((survey) => !unused.includes(survey)) });
  };
  editor.observe(
    (state) => new Set([...foldersToSurvey(state), library.of(state).root]),
    () => void pendingOf(editor).asking.add(keepInStep),
  );

  let known = editor.state.surveys;
  editor.observe(
    ({ surveys }) => surveys,
    (surveys) => {
      for (const { root } of known)
        if (!surveys.some((each) => each.root === root)) void editor.call('closeProject', { root });
      known = surveys;
    },
  );
  followEngines(editor);
}

/** Settles once the surveys are those of the folders that are now in use. */
export const whenSurveyed = (editor: Editor): Promise<void> => pendingOf(editor).asking.add(async () => {});

/** For work on a whole project, which must miss no file. */
export async function readEverything(editor: Editor): Promise<void> {
  await whenSurveyed(editor);
  await readKnownFolders(editor);
}

/** The engine says where sheets are looked for, and in which unit times are read. */
function followEngines(editor: Editor): void {
  let known = new Map<string, string>();
  editor.observe(
    (state) => state.surveys.map((survey) => state.folders[survey.root]?.isListed && gameFrom(state, survey)),
    (games) => {
      const now = new Map(
        games.flatMap((game) => (game ? [[game.root, JSON.stringify([game.engine, game.isUnsure])]] : [])),
      );
      const changed = [...now].filter(([root, engine]) => (known.get(root) ?? engine) !== engine);
      known = now;
      // Main goes by what is stored.
      for (const [root] of changed)
        void saveCompanions(editor).then(() => lookAgain(editor, ({ path }) => isWithin(root, path)));
    },
  );
}

function lookAgain(editor: Editor, isStale: (file: LoadedFile) => boolean): void {
  readAgain(editor, isStale);
  for (const tell of sheetsMayHaveMoved.of(editor.state)) tell();
}

function surveyAgain(editor: Editor, root: string): Promise<void> {
  const knownNow = () => editor.state.surveys.find((each) => each.root === root);
  return pendingOf(editor).asking.add(async () => {
    const before = knownNow();
    const survey =
      before && (await editor.call('survey', { folder: root, isOpened: before.kind !== 'folder' }));
    if (!survey || knownNow() !== before) return;
    adoptSurvey(editor, survey);
    if (shallow(survey.images, before.images)) return;
    const images = new Set(survey.images);
    lookAgain(
      editor,
      (file) => holds(survey, folderOf(file.path)) && !images.has(foundSheet(file)?.path ?? ''),
    );
  });
}

/** For when files have come or gone in a folder. */
export function surveySoon(editor: Editor, folder: string): void {
  const { timers } = pendingOf(editor);
  for (const { root } of editor.state.surveys.filter((survey) => holds(survey, folder))) {
    const survey = () => {
      timers.delete(root);
      void surveyAgain(editor, root);
    };
    remembered(timers, root, () => setTimeout(survey, SETTLE_MS));
  }
}
