import type { Context } from '../../core/contexts';
import type { Editor } from '../../core/editor';
import { Slice } from '../../core/extending';
import { focusPanel } from '../../core/focus';

export const wall = new Slice({ isShown: false });

export function hideWall(editor: Editor): void {
  if (!wall.of(editor.state).isShown) return;
  wall.set(editor, { isShown: false });
  if (editor.state.focus !== 'library') focusPanel(editor);
}

export const onWall: Context = {
  id: 'wall',
  holds: (state) => wall.of(state).isShown,
  commands: { cancel: { run: hideWall } },
};

/** The wall gives its place back when an animation is chosen or play-tested. */
export function hideWallForWork(editor: Editor): void {
  editor.observe(
    ({ activeId }) => activeId,
    () => hideWall(editor),
  );
  editor.observe(
    ({ focus }) => focus === 'playtest',
    (isPlaying) => isPlaying && hideWall(editor),
  );
}
