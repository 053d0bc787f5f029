// The header guesses nothing and reads no pixels, so what the editor works out from names and art must be stored.
import { foundSheet } from '#shared/animation/sheet-lookup';
import { Fault } from '#shared/basics/fault';
import type { Rect } from '#shared/basics/geometry';
import { restingFile } from '#shared/character/clips';
import { storable } from '#shared/character/file/storable';
import { CHARACTER_FILE, characterFileAt } from '#shared/project/character-file';
import type { HurtBoxRequest } from '../../jobs/hurt-box';
import { documentToSave } from '../documents';
import type { LoadedCast } from '../game/load-project';
import type { FileChange } from '../writer/write';

export type HurtBoxFitter = (request: HurtBoxRequest) => Promise<Rect | undefined>;

/** The change to a character's file, if it lacks its moves or its hurt box. `sheet` is for animations that have none. */
export async function movesToStore(
  { project, cast }: LoadedCast,
  fit: HurtBoxFitter,
  sheet?: string,
): Promise<FileChange | undefined> {
  const { character, clips, members, folder, path } = cast;
  // A guess that is stored without one of the animations would stay without it.
  const [failed] = cast.owner.files
    .flatMap((file) => folder.entries.get(file) ?? [])
    .filter((entry) => 'fault' in entry);
  if (failed && cast.origin !== 'file') throw new Fault(failed.fault);
  const resting = members.get(restingFile(character, clips) ?? '');
  const { keyframes: [frame] = [], colorKey } = resting?.animation ?? {};
  const image = foundSheet(resting)?.path ?? sheet;
  const hurt = character.hurt ?? (frame && image ? await fit({ image, colorKey, frame }) : undefined);
  if (cast.origin === 'file' && hurt === character.hurt) return undefined;
  const { content, revision } = characterFileAt(project, folder, path);
  const text = CHARACTER_FILE.write({ ...content, character: storable({ ...character, hurt }) });
  await documentToSave({ path, text });
  return { path, content: text, replaces: revision ? [revision] : [] };
}
