import { fileNameOf, stemOf } from '#shared/basics/paths';
import { readControls, type Controls } from '#shared/character/bindings';
import { guessControls } from '#shared/character/guess';
import type { Clips } from '#shared/character/scene';
import { controlsOf, type CharacterFiles } from '#shared/project/characters';
import { animationsIn, charactersIn, type AnimationWithFile, type Folder } from '#shared/project/project';
import { binds } from '#shared/project/references';
import { activeDocument } from '../../animation/active';
import { artKeysOf, shownIn } from '../../animation/art';
import type { ArtKeys } from '../../canvas/pictures';
import type { EditorState } from '../../core/state';
import { activeFolder } from '../../workspace/library';
import { settingsFor } from './stored-controls';

/** The character on the stage, with its unsaved edits. */
export interface Cast {
  /** Undefined for an animation that has no file yet, which plays alone. */
  readonly folder?: Folder;
  /** The one of the folder's characters that plays, and all of them. */
  readonly character?: CharacterFiles;
  readonly characters: readonly CharacterFiles[];
  readonly clips: Clips;
  /** By file. */
  readonly art: ReadonlyMap<string, ArtKeys>;
  /** From the folder's settings, or else guessed. */
  readonly controls: Controls;
}

export const nameOf = ({ clips }: Cast, file = ''): string => clips.get(file)?.name || stemOf(file);

export function castOf(state: EditorState): Cast {
  const active = activeDocument(state);
  const untitled = active && !active.path && { ...shownIn(active), path: '' };
  const folder = untitled ? undefined : activeFolder(state);
  const characters = charactersIn(state, folder);
  const character = characters.find(({ files }) => files.includes(active?.path ?? '')) ?? characters[0];
  const settings = settingsFor(state, folder);
  const [{ stored }, { formerNames }] = [controlsOf(settings, character, characters), settings];
  // Bindings that were made before the folder was split may name another character's files.
  const plays = ({ path }: AnimationWithFile) =>
    characters.length === 1 || character?.files.includes(path) || (stored && binds(stored, fileNameOf(path)));
  const members = untitled ? [untitled] : animationsIn(state, folder).filter(plays);
  const clips = new Map(
    members.map(({ path, animation }) => [
      fileNameOf(path),
      { ...animation, formerFile: formerNames?.[fileNameOf(path)] },
    ]),
  );
  const art = new Map(members.map((member) => [fileNameOf(member.path), artKeysOf(member)]));
  const controls = stored ? readControls(stored) : guessControls(clips, fileNameOf(active?.path ?? ''));
  return { folder, character, characters, clips, art, controls };
}
