import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { Session, SessionState } from './session';

export const useSessionState = <Value>(session: Session, select: (state: SessionState) => Value): Value =>
  useStore(session.store, useShallow(select));
