import type { ProblemCode } from '#shared/animation/problems/problem';
import { fileNameOf, folderOf } from '#shared/basics/paths';
import { filesOf } from '#shared/character/model';
import type { FileProblems } from '#shared/project/check';
import { FOLDER_SETTINGS_FILE } from '#shared/project/folder-settings';
import { animationsIn } from '#shared/project/project';
import { activeDocument } from '../../animation/active';
import { assignSheet } from '../../animation/naming-sheets';
import { listedProblems } from '../../animation/problems';
import { goToProblem, remedyFor } from '../../animation/remedies';
import { focusPanel } from '../../core/focus';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { Button } from '../../ui/buttons';
import { SeverityIcon } from '../../ui/SeverityIcon';
import { activeFolder } from '../../workspace/library';
import type { Session } from './session';
import { useSessionState } from './use-session';

/** With one of these, an animation cannot be seen on the stage. */
const HIDING: readonly ProblemCode[] = [
  'unreadable',
  'no-keyframes',
  'no-texture',
  'missing-texture',
  'network-texture',
  'unreadable-texture',
];

/** The first problem that keeps something from playing, with its remedy. */
export function ProblemBanner({ session }: { session: Session }) {
  const editor = useEditor();
  const t = useTranslate();
  const played = useSessionState(session, (state) => filesOf(state.cast.character));
  const folder = useSessionState(session, (state) => state.cast.folder?.path);
  const isOfCast = ({ path, folder: own }: FileProblems) =>
    [folder, undefined].includes(path ? folderOf(path) : own);
  const [first] = useEditorState(listedProblems.of)
    .files.filter(isOfCast)
    .flatMap((file) =>
      file.problems
        .filter(
          ({ code }) =>
            file.name === FOLDER_SETTINGS_FILE ||
            (HIDING.includes(code) && (!file.path || played.includes(file.name))),
        )
        .map((problem) => ({ file, problem })),
    );
  if (!first) return null;

  const { file, problem } = first;
  const isInTable = problem.code === 'missing-animation' || problem.code === 'missing-rest';
  const remedy = isInTable ? undefined : remedyFor(editor, file, problem);
  const { sheet } =
    animationsIn(editor.state, activeFolder(editor.state)).find(({ path }) => path === file.path) ?? {};
  const [likelySheet] = sheet?.status === 'unnamed' ? sheet.candidates : [];
  const takeSheet = async (image: string) => {
    const document = (await goToProblem(editor, file, problem)) && activeDocument(editor.state);
    if (document) await assignSheet(editor, document, image);
  };
  const thenDrive = (work: Promise<unknown>) => void work.then(() => focusPanel(editor, 'playtest'));
  return (
    <div className="banner" role="status">
      <SeverityIcon severity={problem.severity} />
      <p>{t('playtest.problem', { file: file.name, problem: problem.message })}</p>
      {isInTable && (
        <Button onClick={() => session.set({ showsMoves: true })}>{t('playtest.editBindings')}</Button>
      )}
      {likelySheet && (
        <Button isPrimary onClick={() => thenDrive(takeSheet(likelySheet))}>
          {t('sheet.use', { name: fileNameOf(likelySheet) })}
        </Button>
      )}
      {remedy && <Button onClick={() => thenDrive(remedy.run())}>{t(remedy.label)}</Button>}
    </div>
  );
}
