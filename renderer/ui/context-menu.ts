import type { MouseEvent } from 'react';
import type { CommandId } from '#shared/commands/catalog';
import type { Editor } from '../core/editor';

export function openContextMenu(
  editor: Editor,
  event: MouseEvent,
  entries: readonly (CommandId | '-')[],
): void {
  event.preventDefault();
  editor.set({ contextMenu: { at: { x: event.clientX, y: event.clientY }, entries } });
}
