import { charactersIn } from '#shared/project/project';
import { activeDocument } from '../../animation/active';
import type { EditorState } from '../../core/state';
import { activeFolder } from '../../workspace/library';

/** The animation that stands for the active character. An untitled one belongs to none yet. */
export function characterFileOf(state: EditorState): string | undefined {
  const active = activeDocument(state);
  return active ? active.path : charactersIn(state, activeFolder(state))[0]?.files[0];
}
