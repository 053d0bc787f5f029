// Putting the editor together. Nothing here needs a page.
import type { Startup } from '#shared/bridge';
import type { Clock, FrameScheduler } from '#shared/engine/clock';
import { openTargets } from '../animation/opening';
import { transport } from '../animation/playback';
import { waitBrieflyForSheet } from '../animation/sheets';
import { startAnimations } from '../animation/start';
import { prefersStillness } from '../core/appearance';
import type { Call } from '../core/bridge';
import { Editor } from '../core/editor';
import { install } from '../core/feature';
import { reportError } from '../core/notices';
import { USUAL_CONTEXTS } from '../core/usual-contexts';
import { keepCompanionsSaved } from '../workspace/companions';
import { followFolders } from '../workspace/folders';
import { watchFolders } from '../workspace/outside-changes';
import { rememberWorkspace, restoreWorkspace } from '../workspace/restoring';
import { followSourceUses } from '../workspace/source-uses';
import { followSurveys } from '../workspace/surveys';
import { FEATURES } from './features';

export function createEditor(call: Call, startup: Startup, display: Clock & FrameScheduler): Editor {
  const editor = new Editor(call, startup, display);
  install(editor, { contexts: USUAL_CONTEXTS, start: startAnimations }, startup);
  for (const feature of FEATURES) install(editor, feature, startup);
  return editor;
}

/** Opens what was open and what was asked for. */
export async function openWorkspace(editor: Editor, startup: Startup): Promise<void> {
  await restoreWorkspace(editor, startup);
  transport.set(editor, { isPlaying: !prefersStillness() });
  await openTargets(editor, startup.targets).catch((error: unknown) => reportError(editor, error));
  // So that the first frame has the art: decoding would otherwise queue behind all of the first render.
  await waitBrieflyForSheet(editor);
}

/** From now on, the rest of the project is read, and the workspace is kept in step with the disk. */
export function followWorkspace(editor: Editor): void {
  for (const follow of [
    followFolders,
    followSurveys,
    followSourceUses,
    watchFolders,
    keepCompanionsSaved,
    rememberWorkspace,
  ])
    follow(editor);
}
