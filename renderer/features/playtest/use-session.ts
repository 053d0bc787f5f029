import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { Session } from './session';
import type { SessionState } from './session-state';

export const useSessionState = <Value>(session: Session, select: (state: SessionState) => Value): Value =>
  useStore(session.store, useShallow(select));
