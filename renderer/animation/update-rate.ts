import { Fault } from '#shared/basics/fault';
import { LIMITS } from '#shared/basics/limits';
import { patched } from '#shared/basics/patched';
import { parseNumber } from '#shared/editing/typed-values';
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

export const setUpdateRate = (editor: Editor, folder: string, rate: number): Promise<void> =>
  changeFolderSettings(
    editor,
    folder,
    (settings) => patched(settings, { updateRate: rate }),
    'step.setUpdateRate',
  );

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
