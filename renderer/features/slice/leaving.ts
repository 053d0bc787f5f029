import { HOME_PANEL } from '#shared/commands/contexts';
import type { Editor } from '../../core/editor';
import { focusPanel } from '../../core/focus';
import { keepName } from './picks';
import { slicing } from './state';

/** Nothing is asked, since nothing is lost. */
export function leave(editor: Editor): void {
  keepName(editor);
  slicing.set(editor, { isOpen: false });
  focusPanel(editor, HOME_PANEL);
}
