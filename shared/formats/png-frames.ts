import { fileNameOf } from '../basics/paths';
import type { Writer } from './drawn';
import { numberedName } from './numbered';

export const writePngFrames: Writer = (clips) =>
  clips.flatMap(({ stem, frames }) =>
    frames.map(({ picture }, index) => ({
      name: `${numberedName(stem, index + 1, frames.length)}.png`,
      content: picture,
    })),
  );

const FRAME_NAME = /^(.*)_(\d{4,})\.png$/is;

/**
 * What an earlier, longer export has left among the `present` names, once the `written` frames have replaced theirs.
 * The `tail` carries on from the last frame that is replaced, and would be played as part of the new sequence. The
 * `strays` only look like frames, and may be someone's own files.
 */
export function leftoverFrames(
  written: readonly string[],
  present: readonly string[],
): { tail: string[]; strays: string[] } {
  const fold = (path: string) => fileNameOf(path).normalize().toLowerCase();
  const parse = (path: string) => {
    const [, stem = '', digits = ''] = FRAME_NAME.exec(fold(path)) ?? [];
    return { path, stem, number: Number(digits) };
  };
  const replaced = new Set(written.map(fold));
  const ends = new Map(written.map(parse).map(({ stem, number }) => [stem, number]));
  const others = present.filter((name) => !replaced.has(fold(name))).map(parse);
  const earlier = new Set(present.map(parse).map(({ stem, number }) => `${stem} ${number}`));
  const [tail, strays]: [string[], string[]] = [[], []];
  for (const { path, stem, number } of others.sort((a, b) => a.number - b.number)) {
    const end = ends.get(stem);
    if (end === undefined) continue;
    const carriesOn = number === end + 1 && earlier.has(`${stem} ${end}`);
    if (carriesOn) ends.set(stem, number);
    (carriesOn ? tail : strays).push(path);
  }
  return { tail, strays };
}
