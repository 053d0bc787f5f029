import { useEffect, useRef, type RefObject } from 'react';
import { JUMP } from '#shared/character/model';
import type { Actor } from '#shared/character/rules/actor';
import type { Session } from '../session';
import { idOf } from './table';

function runningPart({ hand, role, rig }: Actor): string {
  if (!hand) return idOf({ kind: 'Role', name: role });
  const { name } = hand.move;
  return idOf(name === JUMP && rig.view === 'side' ? { kind: 'Role', name } : { kind: 'Move', name });
}

/** Lights the row of the role or move that is playing. The loop does it, so React does no work while playing. */
export function useRunning(session: Session): RefObject<HTMLElement | null> {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    const light = () => {
      const running = runningPart(session.playtest.run.player);
      for (const row of ref.current?.querySelectorAll<HTMLElement>('[data-part]') ?? [])
        row.toggleAttribute('data-running', row.dataset.part === running);
    };
    return session.editor.loop.add({ init: light, afterRender: light });
  }, [session]);
  return ref;
}
