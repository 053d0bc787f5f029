import type { AnimationWithFile } from '#shared/project/project';
import { artKeysOf } from '../../animation/art';
import { sheetsOf } from '../../canvas/sheet-cache';
import type { Session } from './session';

/** Those of both characters, and their effects. */
export const animationsOn = ({ castsOnStage }: Session): AnimationWithFile[] =>
  castsOnStage.flatMap(({ members, effectMembers }) => [...members.values(), ...effectMembers.values()]);

/** Every sheet is ready before its key is pressed, or its effect starts. Returns the function that lets them go. */
export function holdSheets(session: Session): () => void {
  let releases: (() => void)[] = [];
  const hold = (animations: readonly AnimationWithFile[]) => {
    const keys = animations.flatMap((each) => artKeysOf(each).sheet ?? []);
    const held = keys.map((key) => sheetsOf(session.editor).hold(key));
    for (const release of releases) release();
    releases = held;
  };
  const stop = session.store.subscribe(({ cast, dummy }, before) => {
    if (cast !== before.cast || dummy !== before.dummy) hold(animationsOn(session));
  });
  hold(animationsOn(session));
  return () => {
    stop();
    hold([]);
  };
}
