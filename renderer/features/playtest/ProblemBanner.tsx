import { MOVE_PROBLEMS } from '#shared/animation/problems/problem';
import { fileNameOf } from '#shared/basics/paths';
import { animationsIn } from '#shared/project/project';
import { activeDocument } from '../../animation/active';
import { assignSheet } from '../../animation/naming-sheets';
import { listedProblems } from '../../animation/problems';
import { goToProblem, remedyFor } from '../../animation/remedies';
import { focusPanel } from '../../core/focus';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { Banner } from '../../ui/Banner';
import { Button } from '../../ui/buttons';
import { SeverityIcon } from '../../ui/SeverityIcon';
import { activeFolder } from '../../workspace/library';
import type { Session } from './session';
import { firstProblemOf } from './stage-problems';
import { useSessionState } from './use-session';

/** The first problem that keeps something from playing, with its remedy. */
export function ProblemBanner({ session }: { session: Session }) {
  const editor = useEditor();
  const t = useTranslate();
  const cast = useSessionState(session, (state) => state.cast);
  const showsMoves = useSessionState(session, (state) => state.showsMoves);
  const first = firstProblemOf(cast, useEditorState(listedProblems.of).files);
  if (!first) return null;

  const { file, problem } = first;
  // The table shows it in its place, and leaves the stage little room.
  if (showsMoves && MOVE_PROBLEMS.includes(problem.code)) return null;
  const remedy = remedyFor(editor, file, problem);
  const { sheet } =
    animationsIn(editor.state, activeFolder(editor.state)).find(({ path }) => path === file.path) ?? {};
  const [likelySheet] = sheet?.status === 'unnamed' ? sheet.candidates : [];
  const takeSheet = async (image: string) => {
    const document = (await goToProblem(editor, file, problem)) && activeDocument(editor.state);
    if (document) await assignSheet(editor, document, image);
  };
  const thenDrive = (work: Promise<unknown>) => void work.then(() => focusPanel(editor, 'playtest'));
  return (
    <Banner
      role="status"
      icon={<SeverityIcon severity={problem.severity} />}
      text={t('playtest.problem', { file: file.name, problem: problem.message })}
    >
      {problem.keyframeId !== undefined && (
        <Button onClick={() => void goToProblem(editor, file, problem)}>{t('playtest.goToKeyframe')}</Button>
      )}
      {likelySheet && (
        <Button isPrimary onClick={() => thenDrive(takeSheet(likelySheet))}>
          {t('sheet.use', { name: fileNameOf(likelySheet) })}
        </Button>
      )}
      {remedy && <Button onClick={() => thenDrive(remedy.run())}>{t(remedy.label)}</Button>}
    </Banner>
  );
}
