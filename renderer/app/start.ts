import type { Bridge } from '#shared/bridge';
import { openTargets } from '../animation/opening';
import { followLanguage, followTheme } from '../core/appearance';
import { callerOf } from '../core/bridge';
import { connectKeyboard } from '../core/dispatcher';
import type { Editor } from '../core/editor';
import { trackFocus } from '../core/focus';
import { connectInput } from '../core/input';
import { showProgress } from '../core/jobs';
import { followCommands, runFromMenu } from '../core/native-menu';
import { notify, reportError } from '../core/notices';
import { afterPaint } from '../core/waiting';
import { followWindowSize } from '../ui/folding';
import { Backups } from '../workspace/backups';
import { closeWindow } from '../workspace/closing';
import { onFolderChanged } from '../workspace/outside-changes';
import { followTitle } from '../workspace/tabs';
import { createEditor, followWorkspace, openWorkspace } from './assemble';

/** Makes the editor, opens what was open and has `show` draw it. Whatever can wait comes after that first frame. */
export function startEditor(bridge: Bridge<File>, show: (editor: Editor) => void): void {
  const call = callerOf(bridge);
  const started = call('start', {}).then(async (startup) => {
    const editor = createEditor(call, startup, {
      now: () => performance.now(),
      requestFrame: (callback) => requestAnimationFrame(callback),
    });
    // An action that fails need not catch: its fault ends up as a notice.
    window.addEventListener('unhandledrejection', (event) => {
      event.preventDefault();
      reportError(editor, event.reason);
    });
    window.addEventListener('error', (event) => event.error !== null && reportError(editor, event.error));
    followTheme(editor);
    await followLanguage(editor, startup.systemLanguage);
    // Text in a stand-in font would be laid out twice, and every canvas painted twice.
    await Promise.all([openWorkspace(editor, startup), document.fonts.load('1em Inter')]);
    connectInput(editor);
    trackFocus(editor);
    followWindowSize(editor);
    connectKeyboard(editor);
    editor.ledger.keepForLife('listener');
    show(editor);
    await afterPaint();
    return editor.ledger.takeForLife('listener', () => {
      followWorkspace(editor);
      followTitle(editor);
      followCommands(editor);
      return { editor, backups: new Backups(editor, startup.recovered) };
    });
  });

  // Listening from the first moment, so that nothing sent during the start is missed.
  bridge.on('open', (targets) => void started.then(({ editor }) => openTargets(editor, targets)));
  bridge.on('recent', (recent) => void started.then(({ editor }) => editor.set({ recent })));
  bridge.on('command', (command) => void started.then(({ editor }) => runFromMenu(editor, command)));
  bridge.on('changed', (change) => void started.then(({ editor }) => onFolderChanged(editor, change)));
  bridge.on(
    'progress',
    ({ job, progress }) => void started.then(({ editor }) => showProgress(editor, job, progress)),
  );
  bridge.on('warning', (message) => void started.then(({ editor }) => notify(editor, message, 'error')));
  bridge.on('closeRequested', () => void started.then(({ editor, backups }) => closeWindow(editor, backups)));
}
