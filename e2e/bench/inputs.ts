import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Transformer } from '@napi-rs/image';
import { artist, layOut, seeded } from '../../shared/sheet/sheets.fixture';

function drawnFrames(count, side) {
  // Of the artist's choices, a figure that nearly fills its cell.
  const random = { ...seeded(8), pick: (choices) => choices.at(-3), between: (least) => least };
  const draw = artist(random, { width: side, height: side }, 'walker');
  return Array.from({ length: count }, (_, index) => draw((index % 32) / 32));
}

/** A square sheet with `across` sprites a side. */
export function drawnSheet(across, cell) {
  const frames = drawnFrames(32, cell);
  const row = (down) => Array.from({ length: across }, (_, index) => frames[(down + index) % frames.length]);
  return layOut(Array.from({ length: across }, (_, down) => row(down))).pixels;
}

export const asPng = ({ data, width, height }) => Transformer.fromRgbaPixels(data, width, height).pngSync();

/** Its keyframes go through the cells of the sheet in reading order. */
export function longAnimation(count, { name = 'Long', across = 100, cell = 80 } = {}) {
  const keyframe = (_, index) =>
    `    <Keyframe OffsetX="${(index % across) * cell}" OffsetY="${(Math.floor(index / across) % across) * cell}"` +
    ` SizeX="${cell}" SizeY="${cell}" Time="${index % 3 === 0 ? 0.1 : 0.05}"/>\n`;
  const keyframes = Array.from({ length: count }, keyframe).join('');
  return `<Animation Name="${name}" Loop="true" TexturePath="sheet.png">\n${keyframes}</Animation>\n`;
}

/** A character of many short animations. */
export function writeCharacter(folder, count) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'sheet.png'), asPng(drawnSheet(8, 64)));
  for (let index = 0; index < count; index++) {
    const name = `move${index}`;
    writeFileSync(join(folder, `${name}.xml`), longAnimation(8, { name, across: 8, cell: 64 }));
  }
  return folder;
}

/** A game of characters with ten animations each, among source, images and other files. */
export function writeGame(root, animations, files) {
  const write = (name, content) => {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  };
  const characters = animations / 10;
  const pathOf = (index) => `Assets/Animation/who${index % characters}`;
  write('Game.sln', '');
  for (let index = 0; index < characters; index++) writeCharacter(join(root, pathOf(index)), 10);
  const others = [
    (index) => [
      '.cpp',
      `${'int count = 0; // A line of code.\n'.repeat(100)}Load("${pathOf(index)}/move0.xml");\n`,
    ],
    () => ['.h', '#pragma once\n'.repeat(20)],
    () => ['.png', asPng({ data: Buffer.alloc(4), width: 1, height: 1 })],
    ...['.wav', '.ogg', '.txt', '.hlsl', '.dat', '.json'].map((type) => () => [type, '']),
    () => ['.xml', '<Map/>'],
  ];
  for (let index = 0; index < files - 1 - characters * 11; index++) {
    const [type, content] = others[index % others.length](index);
    write(`Parts/part${Math.floor(index / 500)}/piece${Math.floor(index / 25)}/file${index}${type}`, content);
  }
  return root;
}
