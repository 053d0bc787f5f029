// What the stage itself can be told to do. These keys go by position, and a binding of the same key wins.
import type { Button } from '#shared/engine/input-manager';
import { SPEEDS } from '../../animation/playback';
import type { Session, SessionState } from './session';

export const SLOW_MOTIONS = SPEEDS.filter((speed) => speed <= 1);

interface Action {
  readonly key: Button;
  readonly repeats?: boolean;
  readonly run: (session: Session) => void;
}

const toggle = (key: Button, flag: 'isPaused' | 'asAuthored' | 'showsBoxes' | 'showsOverlay'): Action => ({
  key,
  run: (session) => session.set({ [flag]: !session.state[flag] }),
});

const changeSpeed = (key: Button, by: 1 | -1): Action => ({
  key,
  run(session) {
    const { speed } = session.state;
    session.set({ speed: SLOW_MOTIONS[SLOW_MOTIONS.indexOf(speed) + by] ?? speed });
  },
});

export const ACTIONS = {
  pause: toggle('KeyP', 'isPaused'),
  step: { key: 'Period', repeats: true, run: (session) => session.stepOnce() },
  restart: { key: 'Home', run: (session) => session.restart() },
  slower: changeSpeed('BracketLeft', -1),
  faster: changeSpeed('BracketRight', 1),
  record: { key: 'KeyR', run: (session) => session.toggleRecording() },
  replay: { key: 'KeyL', run: (session) => session.toggleReplay() },
  rule: toggle('KeyG', 'asAuthored'),
  boxes: toggle('KeyB', 'showsBoxes'),
  overlay: toggle('KeyO', 'showsOverlay'),
} satisfies Record<string, Action>;

export const isBound = (state: SessionState, key: Button): boolean =>
  state.cast.controls.bindings.some(({ keys }) => keys.includes(key));

export const actionFor = (key: Button): Action | undefined =>
  Object.values(ACTIONS).find((action) => action.key === key);
