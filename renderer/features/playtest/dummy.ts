// Who stands opposite the player.
import { hasHitBox } from '#shared/animation/blows';
import type { CharacterFiles } from '#shared/project/characters';
import { castOf, type Cast } from '#shared/project/cast';
import { charactersIn } from '#shared/project/project';
import type { EditorState } from '../../core/state';
import { activeFolder, libraryFolders } from '../../workspace/library';
import { playtesting } from './entering';

export type Dummy = 'none' | 'straw' | Cast;

export const idOfCharacter = ({ folder, name }: CharacterFiles): string => `${folder}\n${name}`;

export const idOfDummy = (dummy: Dummy): string =>
  typeof dummy === 'string' ? dummy : dummy.owner ? idOfCharacter(dummy.owner) : '';

/** Every character of the project, the player's own included. */
export const possibleDummies = (state: EditorState): CharacterFiles[] =>
  [...new Set([...libraryFolders(state), activeFolder(state)])].flatMap((folder) =>
    charactersIn(state, folder),
  );

const canHit = ({ clips, effects }: Cast): boolean =>
  [...clips.values(), ...effects.values()].some(({ keyframes }) => hasHitBox(keyframes));

/** With no choice made, or a character that has gone, there is a dummy only if there is something to hit it with. */
export function dummyFor(state: EditorState, player: Cast): Dummy {
  const { dummy: chosen } = playtesting.of(state);
  if (chosen === 'none' || chosen === 'straw') return chosen;
  if (chosen === idOfDummy(player)) return player;
  const owner = chosen && possibleDummies(state).find((each) => idOfCharacter(each) === chosen);
  const folder = owner && state.folders[owner.folder];
  if (owner && folder) return castOf(state, folder, owner);
  return canHit(player) ? 'straw' : 'none';
}
