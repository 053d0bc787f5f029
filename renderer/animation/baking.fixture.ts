import { readdirSync } from 'node:fs';
import { findInk, inkBounds } from '#shared/sheet/ink';
import { blockSheet, xmlOf } from '../../e2e/support/art';
import { scratch } from '../../electron/cli/console.fixture';
import { Games } from '../../electron/files/game/games';
import { loadPixels } from '../../electron/files/pixels';
import { openEditor } from '../app/windowless.fixture';

/** Tight rectangles, with no room to move. */
export const SPRITES = [
  [1, 12, 10, 20],
  [13, 10, 12, 22],
  [26, 12, 10, 20],
  [37, 12, 10, 20],
  [48, 2, 24, 30],
];
export const sheet = (ground?) =>
  blockSheet(
    80,
    40,
    SPRITES.map((each, index) => [...each, [40 * index, 90, 200]]),
    ground,
  );
export const crowded = () => ({
  'sheet.png': sheet(),
  'walk.xml': xmlOf('walk', SPRITES.slice(0, 2)),
  'idle.xml': xmlOf('idle', SPRITES.slice(2, 4)),
});
export const inSister = (xml) =>
  xml
    .replace('Loop="true"', 'Type="1"')
    .replace('.png"', '.png" TextureSizeX="80" TextureSizeY="40"')
    .replaceAll('"0.1"', '"100"');

export const open = (files, ...names) => openEditor(names, {}, scratch(files));
export const imagesIn = (folder) => readdirSync(folder).filter((name) => name.endsWith('.png'));
export const noticesOf = ({ state }) => state.notices.map(({ text }) => text);

/** Each keyframe's size, and where the game draws its art inside. */
export async function drawn(path) {
  const { animation, sheet: found } = await new Games().load(path);
  const ink = findInk(await loadPixels(found.path));
  return animation.keyframes.map((frame) => {
    const art = inkBounds(ink, frame);
    return `${frame.width}x${frame.height}: ${art.width}x${art.height} at ${art.x - frame.x},${art.y - frame.y}`;
  });
}
