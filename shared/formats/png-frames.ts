import type { Writer } from './drawn';
import { numberedName } from './numbered';

export const writePngFrames: Writer = (clips) =>
  clips.flatMap(({ stem, frames }) =>
    frames.map(({ picture }, index) => ({
      name: `${numberedName(stem, index + 1, frames.length)}.png`,
      content: picture,
    })),
  );
