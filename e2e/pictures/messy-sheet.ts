// Pip's poses, laid out as on a sheet from a fan site: no grid, no transparency, and much that is no sprite.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { losslessCompressPng } from '@napi-rs/image';
import { PIP } from '../../build/example-game';
import { readAnimation } from '../../shared/animation/read';
import { outline, page, WHITE } from '../../shared/sheet/page/pages.fixture';
import { fill, rect, seeded } from '../../shared/sheet/sheets.fixture';
import { decode, encode } from '../support/art';
import { MESSY_SHEET } from '../support/five-minutes';
import { writeText } from './pixel-font';

const [GROUND, NAVY, GOLD] = [
  [58, 110, 165],
  [24, 36, 72],
  [255, 212, 94],
];

/** `poses` are keyframes of Pip's `file`. Each attack strikes with its second pose, as the guide says. */
const ROWS = [
  { title: 'IDLE', file: 'idle', poses: [0, 1, 2, 3, 4, 5], x: 8, y: 8 },
  { title: 'WALK', file: 'walk', poses: [0, 1, 2, 3, 4, 5, 6, 7], x: 14, y: 66 },
  { title: 'JUMP', file: 'jump', poses: [0, 1, 2], x: 6, y: 123 },
  { title: 'HURT', file: 'hurt', poses: [1, 2, 3], x: 190, y: 125 },
  { title: 'ATTACK', file: 'attack', poses: [1, 2, 3, 4], x: 11, y: 183 },
  { title: 'ATTACK 2', file: 'attack2', poses: [1, 2, 3, 4], x: 222, y: 184 },
  { title: 'ATTACK 3', file: 'attack3', poses: [2, 3, 4, 5, 6], x: 21, y: 243 },
];

/** The pixels of a keyframe that are not transparent, each as `{ x, y, color }`. */
function inkIn(sheet, { x: left, y: top, width, height }) {
  const ink = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = ((top + y) * sheet.width + left + x) * 4;
      if (sheet.data[at + 3] > 0) ink.push({ x, y, color: [...sheet.data.subarray(at, at + 3)] });
    }
  }
  return ink;
}

function drawRow(sheet, pip, { title, file, poses, x, y }, random) {
  const { keyframes } = readAnimation(readFileSync(join(PIP, `${file}.xml`), 'utf8'));
  writeText(sheet, title, x, y, WHITE);
  for (const pose of poses) {
    const ink = inkIn(pip, keyframes[pose]);
    const columns = ink.map((pixel) => pixel.x);
    const left = x - Math.min(...columns);
    for (const pixel of ink) fill(sheet, rect(left + pixel.x, y + 5 + pixel.y, 1, 1), pixel.color);
    x = left + Math.max(...columns) + random.whole(3, 11);
  }
}

/** The commonest colours of the art. */
function drawPalette(sheet, pip, x, y) {
  const counts = new Map();
  for (const { color } of inkIn(pip, rect(0, 0, 48, 48)))
    counts.set(color.join(), (counts.get(color.join()) ?? 0) + 1);
  const colors = [...counts].sort((a, b) => b[1] - a[1]).map(([color]) => color.split(',').map(Number));
  for (const [index, color] of colors.slice(0, 15).entries())
    fill(sheet, rect(x + 7 * index, y, 7, 7), color);
}

function drawCredits(sheet, pip, x, y) {
  const box = rect(x, y, 118, 50);
  fill(sheet, box, NAVY);
  outline(sheet, box, WHITE);
  writeText(sheet, 'PIP THE FOX', x + 6, y + 6, GOLD, 2);
  writeText(sheet, 'A SHEET FOR KEYREEL', x + 6, y + 21, WHITE);
  writeText(sheet, 'FREE TO USE AND EDIT!', x + 6, y + 29, WHITE);
  drawPalette(sheet, pip, x + 6, y + 38);
}

export async function writeMessySheet() {
  const pip = await decode(readFileSync(join(PIP, 'pip.png')));
  const sheet = page(424, 302, GROUND);
  const random = seeded(1);
  for (const row of ROWS) drawRow(sheet, pip, row, random);
  drawCredits(sheet, pip, 299, 10);
  writeFileSync(MESSY_SHEET, await losslessCompressPng(encode(sheet)));
}
