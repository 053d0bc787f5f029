import { expect, test } from 'vitest';
import { blendOver } from './blend';

function blended(behind, over, opacity, mode) {
  const [target, source] = [behind, over].map((color) => ({
    width: 1,
    height: 1,
    data: Uint8Array.from(color),
  }));
  blendOver(target, source, { x: 0, y: 0 }, opacity, mode);
  return [...target.data];
}

// What Aseprite's own blend functions give for these colours.
test.each([
  ['normal', [90, 220, 140, 255], [169, 88, 83, 208]],
  ['multiply', [71, 86, 16, 255], [61, 88, 68, 208]],
  ['screen', [219, 234, 154, 255], [169, 205, 131, 208]],
  ['overlay', [184, 173, 33, 255], [70, 203, 85, 208]],
  ['darken', [90, 100, 30, 255], [61, 88, 83, 208]],
  ['lighten', [200, 220, 140, 255], [169, 205, 117, 208]],
  ['color_dodge', [255, 255, 67, 255], [176, 207, 137, 208]],
  ['color_burn', [99, 75, 0, 255], [54, 145, 53, 208]],
  ['hard_light', [141, 212, 52, 255], [163, 93, 84, 208]],
  ['soft_light', [187, 143, 35, 255], [79, 203, 100, 208]],
  ['difference', [110, 120, 110, 255], [159, 201, 88, 208]],
  ['exclusion', [148, 148, 138, 255], [159, 201, 116, 208]],
  ['hsl_hue', [14, 184, 80, 255], [176, 144, 128, 208]],
  ['hsl_saturation', [181, 105, 51, 255], [61, 205, 117, 208]],
  ['hsl_color', [40, 170, 90, 255], [176, 144, 128, 208]],
  ['hsl_luminosity', [249, 149, 79, 255], [52, 147, 84, 208]],
  ['addition', [255, 255, 170, 255], [176, 207, 146, 208]],
  ['subtract', [110, 0, 0, 255], [52, 201, 88, 208]],
  ['divide', [255, 116, 55, 255], [61, 207, 178, 208]],
])('%s', (mode, solid, faint) => {
  expect(blended([200, 100, 30, 255], [90, 220, 140, 255], 255, mode)).toEqual(solid);
  expect(blended([20, 250, 130, 150], [240, 10, 60, 200], 180, mode)).toEqual(faint);
  expect(blended([9, 9, 9, 0], [240, 10, 60, 255], 51, mode)).toEqual([240, 10, 60, 51]);
});
