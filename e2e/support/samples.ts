// Small sheets and animations whose right answers are plain to see.
import { Transformer } from '@napi-rs/image';
import { colorOfName } from '../../shared/animation/marks-defaults';

export const CELL = 32;
export const COLORS = [
  [220, 40, 40],
  [40, 180, 60],
  [40, 80, 220],
  [230, 200, 30],
];
export const GREY = [128, 128, 128];

export const rgbOfMark = (name) => [...Buffer.from(colorOfName(name).slice(1), 'hex')];

/** For finding what plays: a screenshot may miss any one keyframe again and again. */
export const anyOf = (colors) => (pixel) =>
  colors.some((color) => color.every((value, at) => value === pixel[at]));

/** 128 × 64, with no alpha: on grey, a row of four squares in `colors`, then an empty row. */
export function squaresSheet(type = 'png', colors = COLORS) {
  const [width, height] = [4 * CELL, 2 * CELL];
  const data = Buffer.alloc(width * height * 4);
  const isInside = (at) => at % CELL >= 6 && at % CELL < CELL - 6;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const color = y < CELL && isInside(x) && isInside(y) ? colors[Math.floor(x / CELL)] : GREY;
      data.set([...color, 255], (y * width + x) * 4);
    }
  }
  return Transformer.fromRgbaPixels(data, width, height)[`${type}Sync`]();
}

/** One keyframe for each time, along the sheet's first row. */
export const animationXml = ({
  name = 'Walk',
  loop = true,
  texture = 'sheet.png',
  times = [0.1, 0.1, 0.1, 0.1],
} = {}) =>
  [
    `<Animation Name="${name}" Loop="${loop}" TexturePath="${texture}">`,
    ...times.map(
      (time, index) =>
        `    <Keyframe OffsetX="${(index % 4) * CELL}" OffsetY="0" SizeX="${CELL}" SizeY="${CELL}" Time="${time}"/>`,
    ),
    '</Animation>',
    '',
  ].join('\n');

export const character = () => ({
  'sheet.png': squaresSheet(),
  'idle.xml': animationXml({ name: 'Idle', times: [0.2, 0.2] }),
  'walk.xml': animationXml(),
});
