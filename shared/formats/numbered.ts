// Atlases and loose images have no animations, only names like `walk_01.png`.
import { compareNaturally, isImageName } from '../basics/paths';
import type { SourceClip, SourceFrame } from './source';

export interface NamedFrame extends SourceFrame {
  readonly name: string;
}

const FRAME_NUMBER = /(?<!\d)(\d+)\)?$/;
const SEPARATOR = /(?<![\s_.:#/(-])[\s_.:#/(-]+$/;

export function splitName(name: string): { group: string; number: string } {
  const bare = isImageName(name) ? name.slice(0, name.lastIndexOf('.')) : name;
  const match = FRAME_NUMBER.exec(bare);
  return { group: bare.slice(0, match?.index).replace(SEPARATOR, ''), number: match?.[1] ?? '' };
}

/** One animation for each name, its frames by number. Those that are only a number go by `fallbackName`. */
export function groupByName(frames: readonly NamedFrame[], fallbackName: string): SourceClip[] {
  const groups = new Map<string, NamedFrame[]>();
  const numbered = frames.map((frame) => ({ frame, ...splitName(frame.name) }));
  for (const { frame, group } of numbered.sort((a, b) => compareNaturally(a.number, b.number))) {
    const members = groups.get(group) ?? [];
    groups.set(group, members);
    members.push(frame);
  }
  return [...groups]
    .map(([name, members]) => ({ name: name || fallbackName, loop: true, frames: members }))
    .sort((a, b) => compareNaturally(a.name, b.name));
}

/** Padded with zeros, since other tools sort such names as text. */
export const numberedName = (name: string, index: number, count: number): string =>
  `${name}_${String(index).padStart(Math.max(4, String(count).length), '0')}`;
