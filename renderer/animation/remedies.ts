import type { Problem, ProblemCode } from '#shared/animation/problems/problem';
import { likeliestSheet } from '#shared/animation/sheet-lookup';
import { folderOf, pathWithin } from '#shared/basics/paths';
import type { CommandId } from '#shared/commands/catalog';
import { HOME_PANEL } from '#shared/commands/contexts';
import type { Message } from '#shared/locales/message';
import type { FileProblems } from '#shared/project/check';
import { animationAt, gameOfFile } from '#shared/project/project';
import { runCommand } from '../core/commands';
import type { Editor } from '../core/editor';
import { focusPanel } from '../core/focus';
import { activeDocument, activeKeyframes } from './active';
import { clickKeyframe } from './click-keyframe';
import { fixProblem } from './fixing';
import { assignSheet } from './naming-sheets';
import { openFiles } from './opening';
import { transport } from './playback';

/** Problems with no plain mend, and the command that helps. */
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

/** Shows the problem's file and keyframe. Resolves to whether its file could be opened. */
export async function goToProblem(
  editor: Editor,
  { path, documentId, isSource }: FileProblems,
  problem: Problem,
) {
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
    document.querySelector<HTMLElement>(`input[aria-label="${editor.translate('inspector.name')}"]`)?.focus();
  }
  return true;
}

/** The one click that mends a problem, or helps to. */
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
    const mend = () => void assignSheet(editor, activeDocument(editor.state), image);
    return { label: { key: 'sheet.use', params: { name: path } }, run: there(mend) };
  }
  if (command) return { label: { key: `command.${command}` }, run: there(() => runCommand(editor, command)) };
  if (problem.code === 'missing-animation' || problem.code === 'missing-rest') {
    return { label: { key: 'command.playtest' }, run: () => Promise.resolve(runCommand(editor, 'playtest')) };
  }
  if (problem.code !== 'broken-folder-settings') return undefined;
  return {
    label: { key: 'problems.setAside' },
    run: () => editor.call('setAsideFolderSettings', { folder: file.folder ?? '' }),
  };
}
