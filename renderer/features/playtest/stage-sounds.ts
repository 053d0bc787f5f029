// The sounds of both characters on the stage, and of their effects.
import type { FiredEvent } from '#shared/character/play/run';
import { foundSoundsOf, keepSounds, soundFor } from '../../animation/sounds';
import { speakerOf, speaking } from '../../animation/speaker';
import type { Session } from './session';
import { animationsOn } from './stage-sheets';

export const hasSounds = (session: Session): boolean =>
  foundSoundsOf(session.editor, animationsOn(session)).length > 0;

/** Every sound is ready before its key is pressed, and the preview is silent. Returns the function that ends that. */
export function startSounds(session: Session): () => void {
  const { editor } = session;
  speaking.set(editor, { isStageOpen: true });
  const release = keepSounds(editor, () => animationsOn(session));
  return () => {
    release();
    speaking.set(editor, { isStageOpen: false });
  };
}

export function playSounds(session: Session, fired: readonly FiredEvent[]): void {
  const { editor } = session;
  if (!document.hasFocus()) return;
  const soundOf = (event: FiredEvent) => {
    const cast = session.castOf(event.by);
    const owner = cast?.members.get(event.file) ?? cast?.effectMembers.get(event.file);
    return owner && soundFor(editor, owner.path, event);
  };
  speakerOf(editor).play(fired.map(soundOf));
}
