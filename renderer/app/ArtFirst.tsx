import { startTransition, useEffect, useState, type ReactNode } from 'react';
import { afterPaint } from '../core/after-paint';
import { LAST_TURN } from '../core/slots';
import { TurnContext } from '../ui/slots';

/** Fills the slots within it turn by turn, with a frame between, so that no one task holds the window up. */
export function ArtFirst({ children }: { children: ReactNode }) {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    if (turn < LAST_TURN) void afterPaint().then(() => startTransition(() => setTurn(turn + 1)));
  }, [turn]);
  return (
    <main className="workbench" aria-busy={turn < LAST_TURN}>
      <TurnContext value={turn}>{children}</TurnContext>
    </main>
  );
}
