import { useEffect } from 'react';
import { movesRequest } from '../../../animation/remedies';
import { useEditorState } from '../../../core/hooks';
import type { Session } from '../session';

/** Opens the table when it has been asked for from outside the stage. */
export function useMovesRequest(session: Session): void {
  const { isWaiting } = useEditorState(movesRequest.of);
  useEffect(() => {
    if (!isWaiting) return;
    session.set({ showsMoves: true });
    movesRequest.set(session.editor, { isWaiting: false });
  }, [isWaiting, session]);
}
