import type { AnimationWithFile } from '#shared/project/project';
import { artKeysOf } from '../../animation/art';
import { sheetsOf } from '../../canvas/sheet-cache';
import type { Session } from './session';

/** Those of both characters, and their effects. */
export const animationsOn = ({ castsOnStage }: Session): AnimationWithFile[] =>
  castsOnStage.flatMap(({ members, effectMembers }) => [...members.values(), ...effectMembers.values()]);

/** Every sheet is ready before its key is pressed, or its effect starts. Returns the function that lets them go. */
export function holdSheets(session: Session): () => void {
  const holdKeys = sheetsOf(session.editor).holder();
  const hold = (animations: readonly AnimationWithFile[]) =>
    holdKeys(animations.flatMap((each) => artKeysOf(each).sheet ?? []));
  const stop = session.store.subscribe(({ cast, dummy }, before) => {
    if (cast !== before.cast || dummy !== before.dummy) hold(animationsOn(session));
  });
  hold(animationsOn(session));
  return () => {
    stop();
    hold([]);
  };
}
