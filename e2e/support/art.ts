// Sheets drawn to order, and checks that the views for slicing, steadying and relinking share.
import { Transformer } from '@napi-rs/image';
import { expect } from '@playwright/test';
import { createAnimation } from '../../shared/animation/model';
import { readAnimation } from '../../shared/animation/read';
import { writeAnimation } from '../../shared/animation/write';
import { blankPixels } from '../../shared/sheet/pixels';
import { fill, rect } from '../../shared/sheet/sheets.fixture';

export const encode = ({ data, width, height }, type = 'png') =>
  Transformer.fromRgbaPixels(data, width, height)[`${type}Sync`]();

export async function decode(bytes) {
  const { width, height } = await new Transformer(bytes).metadata();
  return { width, height, data: await new Transformer(bytes).rawPixels() };
}

/** Each block is `[x, y, width, height, color]`. The rest is `ground`, or transparent. */
export function blockPixels(width, height, blocks, ground?) {
  const pixels = blankPixels({ width, height });
  if (ground) fill(pixels, rect(0, 0, width, height), ground);
  for (const block of blocks) fill(pixels, rect(...block), block[4]);
  return pixels;
}

export const blockSheet = (...description) => encode(blockPixels(...description));

/** Each frame is `[x, y, width, height]`, and then anything else that it has. */
export const xmlOf = (name, frames) =>
  writeAnimation(
    createAnimation(
      { name, texturePath: 'sheet.png' },
      frames.map((frame) => ({ ...rect(...frame), time: 0.1, ...frame[4] })),
    ),
  );

export const rectsIn = (files, name) =>
  readAnimation(files.read(name)).keyframes.map(({ x, y, width, height }) => [x, y, width, height]);

export async function saveAll(editor) {
  await editor.press('ControlOrMeta+Alt+s');
  await expect(editor.page.locator('.unsaved-dot')).toHaveCount(0);
}
