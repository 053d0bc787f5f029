import { startTransition, useEffect, useState, type ReactNode } from 'react';
import type { Editor } from '../core/editor';
import { useEditor } from '../core/hooks';
import { LAST_TURN, shownIn, SLOTS } from '../core/slots';
import { afterPaint } from '../core/waiting';
import type { LoadedLater } from '../ui/loaded-later';
import { TurnContext } from '../ui/slots';

/** Loads the code of a turn's panels. One that is folded away can then be opened and focused at once. */
async function prepare(editor: Editor, turn: number): Promise<void> {
  await afterPaint();
  const panels = Object.values(SLOTS).flatMap((slot) =>
    slot.turn === turn ? shownIn(editor.state, slot) : [],
  );
  await Promise.all(panels.map(async ({ component }) => (component as LoadedLater).load?.()));
}

/** Fills the slots within it turn by turn, with a frame between, so that no one task holds the window up. */
export function ArtFirst({ children }: { children: ReactNode }) {
  const editor = useEditor();
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    if (turn < LAST_TURN)
      void prepare(editor, turn + 1).finally(() => startTransition(() => setTurn(turn + 1)));
  }, [editor, turn]);
  return (
    <main className="workbench" aria-busy={turn < LAST_TURN}>
      <TurnContext value={turn}>{children}</TurnContext>
    </main>
  );
}
