import type { Bridge } from '#shared/bridge';
import { ANIMATION } from '#shared/editing/animation-document';
import { openers, openTargets, pathsOfKind } from '../animation/opening';
import { followProblems } from '../animation/problems';
import { saveAnimationAs } from '../animation/save-as';
import { followSheets, waitBrieflyForSheet } from '../animation/sheets';
import { followLanguage, followTheme, prefersStillness } from '../core/appearance';
import { callerOf } from '../core/bridge';
import { Dispatcher } from '../core/dispatcher';
import { Editor } from '../core/editor';
import { trackFocus } from '../core/focus';
import { connectInput } from '../core/input';
import { showProgress } from '../core/jobs';
import { followCommands, runFromMenu } from '../core/native-menu';
import { notify, reportError } from '../core/notices';
import { mirrorLog, reportLeaks } from '../features/console/debugging';
import { playIfAsked } from '../features/playtest/entering';
import { followArt } from '../features/relink/follow-art';
import { openImages } from '../features/slice/open';
import { Backups } from '../workspace/backups';
import { closeWindow, lastWords } from '../workspace/closing';
import { keepCompanionsSaved } from '../workspace/companions';
import { followFolders } from '../workspace/folders';
import { onFolderChanged, watchFolders } from '../workspace/outside-changes';
import { rememberWorkspace, restoreWorkspace } from '../workspace/restoring';
import { savesAs } from '../workspace/saving';
import { followTitle } from '../workspace/tabs';

/** Makes the editor, opens what was open, and sets up everything that follows its state. */
export async function startEditor(bridge: Bridge<File>): Promise<Editor> {
  const call = callerOf(bridge);
  const started = call('start', {}).then(async (startup) => {
    const editor = new Editor(call, startup);
    // An action that fails need not catch: its fault ends up as a notice.
    window.addEventListener('unhandledrejection', (event) => {
      event.preventDefault();
      reportError(editor, event.reason);
    });
    window.addEventListener('error', (event) => event.error !== null && reportError(editor, event.error));
    followTheme(editor);
    await followLanguage(editor, startup.systemLanguage);
    followSheets(editor);
    savesAs.add(editor, { kind: ANIMATION, saveAs: (id) => saveAnimationAs(editor, id) });
    lastWords.add(editor, async () => void (editor.state.isDebugging && (await reportLeaks(editor))));
    openers.add(editor, (targets) => {
      void openImages(editor, pathsOfKind(targets, 'image'));
      playIfAsked(editor, targets);
      const sources = pathsOfKind(targets, 'import');
      if (sources.length > 0)
        void import('../features/import/ImportDialog').then(({ showImport }) => showImport(editor, sources));
    });
    await restoreWorkspace(editor, startup);
    editor.set({ isPlaying: !prefersStillness() });
    await openTargets(editor, startup.targets).catch((error: unknown) => reportError(editor, error));
    // So that the first frame has the art: decoding would otherwise queue behind all of the first render.
    await waitBrieflyForSheet(editor);
    return { editor, backups: new Backups(editor, startup.recovered) };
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
  bridge.on('takenBack', (message) => void started.then(({ editor }) => notify(editor, message, 'error')));
  bridge.on('closeRequested', () => void started.then(({ editor, backups }) => closeWindow(editor, backups)));

  const { editor } = await started;
  connectInput(editor);
  trackFocus(editor);
  editor.loop.add(new Dispatcher(editor));
  for (const follow of [
    followFolders,
    keepCompanionsSaved,
    followArt,
    watchFolders,
    followProblems,
    followTitle,
    followCommands,
    rememberWorkspace,
    mirrorLog,
  ]) {
    follow(editor);
  }
  editor.ledger.keepForLife('listener');
  return editor;
}
