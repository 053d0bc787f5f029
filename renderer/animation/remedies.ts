import { MOVE_PROBLEMS, type Problem, type ProblemCode } from '#shared/animation/problems/problem';
import { likeliestSheet } from '#shared/animation/sheet-lookup';
import { folderOf, pathIn, pathWithin } from '#shared/basics/paths';
import type { CommandId } from '#shared/commands/catalog';
import { HOME_PANEL } from '#shared/commands/contexts';
import type { Message } from '#shared/locales/message';
import { castsIn } from '#shared/project/cast';
import type { FileProblems } from '#shared/project/check';
import { animationAt, gameOfFile } from '#shared/project/project';
import { runCommand } from '../core/commands';
import type { Editor } from '../core/editor';
import { Slice } from '../core/extending';
import { focusPanel } from '../core/focus';
import { unfoldNow } from '../ui/folding';
import { activeDocument, activeKeyframes } from './active';
import { activeCast } from './cast';
import { clickKeyframe } from './click-keyframe';
import { fixProblem } from './fixing';
import { assignSheet } from './naming-sheets';
import { openCharacter, openFiles } from './opening';
import { transport } from './playback';

/** Problems with no plain fix, and the command that helps. */
const HELPFUL: Partial<Record<ProblemCode, CommandId>> = {
  'no-texture': 'chooseSheet',
  'missing-texture': 'chooseSheet',
  'network-texture': 'chooseSheet',
  'unreadable-texture': 'chooseSheet',
  'changed-sheet': 'relink',
  'missing-source': 'chooseSource',
  'no-keyframes': 'addKeyframe',
  'unequal-sizes': 'steady',
};

const NAME_PROBLEMS: readonly ProblemCode[] = ['no-name', 'empty-name', 'duplicate-name', 'non-ascii'];

const DAMAGED: readonly ProblemCode[] = ['broken-folder-settings', 'broken-character'];

/** Set until the stage, which may still be loading, has shown its table of moves. */
export const movesRequest = new Slice({ isWaiting: false });

/** Plays the character that a file of its folder is about, with the table open. */
async function goToMoves(editor: Editor, { folder = '', name }: FileProblems): Promise<void> {
  const casts = castsIn(editor.state, editor.state.folders[folder]);
  const { path, owner } =
    casts.find((each) => each.path === pathIn(folder, name)) ??
    casts.find(({ origin }) => origin === 'bindings') ??
    {};
  if (owner && path !== activeCast(editor.state).path) await openCharacter(editor, owner.files);
  movesRequest.set(editor, { isWaiting: true });
  // From the library, the command would play whichever character is selected there.
  focusPanel(editor, HOME_PANEL);
  runCommand(editor, 'playtest');
}

/** Shows the problem's file and keyframe, or its moves. Resolves to whether its file was opened. */
export async function goToProblem(editor: Editor, file: FileProblems, problem: Problem) {
  const { path, documentId, isSource } = file;
  if (MOVE_PROBLEMS.includes(problem.code) || problem.code === 'broken-character')
    return goToMoves(editor, file).then(() => false);
  if (path && isSource) return editor.call('reveal', { path }).then(() => false);
  if (path) await openFiles(editor, [path]);
  const active = activeDocument(editor.state);
  if (!active || (active.id !== documentId && (!path || active.path !== path))) return false;

  const { keyframeId } = problem;
  focusPanel(editor, HOME_PANEL);
  if (keyframeId !== undefined && activeKeyframes(editor.state).some(({ id }) => id === keyframeId)) {
    transport.set(editor, { isPlaying: false });
    clickKeyframe(editor, keyframeId);
  } else if (NAME_PROBLEMS.includes(problem.code)) {
    unfoldNow(editor, 'inspector');
    document.querySelector<HTMLElement>(`input[aria-label="${editor.translate('inspector.name')}"]`)?.focus();
  }
  return true;
}

/** The one click that fixes a problem, or helps to. */
export function remedyFor(
  editor: Editor,
  file: FileProblems,
  problem: Problem,
): { label: Message; run(): Promise<unknown> } | undefined {
  const there = (action: () => void) => async () => (await goToProblem(editor, file, problem)) && action();
  const command = HELPFUL[problem.code];
  if (problem.fix) return { label: problem.fix.label, run: there(() => fixProblem(editor, problem)) };
  const { sheet } = (file.path && animationAt(editor.state, file.path)) || {};
  const image = command === 'chooseSheet' && likeliestSheet({ sheet });
  if (image) {
    const path = pathWithin(gameOfFile(editor.state, image)?.root ?? folderOf(image), image);
    const fix = () => void assignSheet(editor, activeDocument(editor.state), image);
    return { label: { key: 'sheet.use', params: { name: path } }, run: there(fix) };
  }
  if (command) return { label: { key: `command.${command}` }, run: there(() => runCommand(editor, command)) };
  if (MOVE_PROBLEMS.includes(problem.code))
    return { label: { key: 'moves.edit' }, run: () => goToMoves(editor, file) };
  if (!DAMAGED.includes(problem.code)) return undefined;
  return {
    label: { key: 'problems.setAside' },
    run: () => editor.call('setAside', { path: pathIn(file.folder ?? '', file.name) }),
  };
}
