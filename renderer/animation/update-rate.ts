import { Fault } from '#shared/basics/fault';
import { LIMITS } from '#shared/basics/limits';
import { patched } from '#shared/basics/patched';
import { parseNumber } from '#shared/editing/typed-values';
import type { FolderSettings } from '#shared/project/folder-settings';
import { gameAround, settingsOf } from '#shared/project/project';
import type { Editor } from '../core/editor';
import { askFor } from '../ui/ask';
import { changeFolderSettings } from '../workspace/companions';
import { activeFolder } from '../workspace/library';
import { updateRate } from './active';

export function parseUpdateRate(text: string): number {
  const rate = parseNumber(text.replace(/hz\s*$/i, ''));
  if (rate < 1 || rate > LIMITS.updateRate) throw Fault.of('entry.rate', { limit: LIMITS.updateRate });
  return rate;
}

/** A game has one rate, which its root keeps. A folder that has its own goes on having it. */
export function setUpdateRate(editor: Editor, folder: string, rate: number): Promise<void> {
  const { state } = editor;
  const game = gameAround(state, folder);
  const isOwn = game?.kind !== 'game' || settingsOf(state, state.folders[folder]).updateRate !== undefined;
  const change = (settings: FolderSettings) => patched(settings, { updateRate: rate });
  return changeFolderSettings(editor, isOwn ? folder : game.root, change, 'step.setUpdateRate');
}

export async function askForUpdateRate(editor: Editor): Promise<void> {
  const { state, translate } = editor;
  const folder = activeFolder(state)?.path;
  const rate = await askFor(editor, {
    title: translate('game.rateTitle'),
    label: translate('game.rateLabel'),
    hint: translate('game.rateHint'),
    unit: 'Hz',
    action: translate('app.apply'),
    initial: String(updateRate(state)),
    parse: parseUpdateRate,
  });
  if (rate !== undefined && folder !== undefined) await setUpdateRate(editor, folder, rate);
}
