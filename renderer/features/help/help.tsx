import type { CommandId } from '#shared/commands/catalog';
import { runCommand } from '../../core/commands';
import type { Editor } from '../../core/editor';
import { showModal } from '../../ui/Modal';

// Loaded when first asked for, to keep them out of the start.

export async function showPalette(editor: Editor): Promise<void> {
  const { Palette } = await import('./Palette');
  const id = await showModal<CommandId>(editor, (close) => <Palette close={close} />);
  // Once the palette has given the keyboard back.
  if (id) setTimeout(() => runCommand(editor, id));
}

export async function showShortcuts(editor: Editor): Promise<void> {
  const { Shortcuts } = await import('./Shortcuts');
  await showModal(editor, (close) => <Shortcuts close={close} />);
}
