// Poses whose true place is known, and the ways in which sheets lay them out.
import { wholeOf } from '../../basics/geometry';
import { median } from '../../basics/quantile';
import { findInk, inkBounds } from '../ink';
import { blankPixels, copyPixels } from '../pixels';
import { fill, rect } from '../sheets.fixture';

const [SKIN, EYE, COAT, BELT, BOOT] = [
  [240, 190, 150],
  [20, 20, 60],
  [40, 110, 200],
  [200, 170, 30],
  [110, 50, 20],
];
const [STEEL, FLAME, SHADOW] = [
  [190, 220, 230],
  [255, 110, 0],
  [70, 70, 70],
];

/** A character of random build, who draws herself in cells with the ground at one height. */
export function swordswoman(random, scale = 1) {
  const [head, waist, chest, leg] = [
    random.whole(8, 13),
    random.whole(8, 14),
    random.whole(9, 15),
    random.whole(8, 13),
  ];
  return ({
    feet = [-4, 4],
    lifts = [0, 0],
    bob = 0,
    lean = 0,
    rise = 0,
    sword = 'up',
    arc,
    spark,
    hasShadow,
  } = {}) => {
    const picture = blankPixels({ width: 130 * scale, height: 130 * scale });
    const dab = (x, up, width, height, color) =>
      fill(picture, rect((50 + x) * scale, (100 - up) * scale, width * scale, height * scale), color);
    const hip = rise + leg - bob;
    if (hasShadow) dab(-9, 1, 18, 3, SHADOW);
    if (arc) {
      for (let up = -arc.depth; up < 40; up++)
        dab(arc.reach - Math.round((up - 14) ** 2 / 40), up + 1, arc.width, 1, FLAME);
    }
    if (spark) dab(spark.x, spark.up, 5, 5, FLAME);
    feet.forEach((foot, side) => {
      dab(foot - 1, hip, 3, leg - bob - lifts[side], COAT);
      dab(foot - 1, rise + lifts[side] + 4, 5, 4, BOOT);
    });
    dab(lean - (waist >> 1), hip + chest, waist, chest, COAT);
    dab(lean - (waist >> 1), hip + 3, waist, 2, BELT);
    dab(lean - (head >> 1), hip + chest + head, head, head, SKIN);
    dab(lean + 1, hip + chest + head - 3, 2, 2, EYE);
    const blade = { up: [0, 27, 2, 22], out: [0, 6, 22, 2], down: [4, 5, 2, 22] }[sword];
    dab(lean + ((waist + 1) >> 1) + blade[0], hip + blade[1], blade[2], blade[3], STEEL);
    return picture;
  };
}

const stride = (phase) => {
  const swing = Math.round(7 * Math.cos(phase * 2 * Math.PI));
  const lift = Math.round(3 * Math.sin(phase * 2 * Math.PI));
  return {
    feet: [swing, -swing],
    lifts: [Math.max(0, -lift), Math.max(0, lift)],
    bob: Math.abs(swing) > 5 ? 1 : 0,
  };
};
const walk = Array.from({ length: 8 }, (_, step) => stride(step / 8));
const leap = [0, 12, 21, 25, 20, 10, 0].map((rise, step) => ({
  rise,
  bob: rise ? 0 : 2,
  lifts: [0, rise ? step % 3 : 0],
}));

/** The moves that keep a foot or a shadow on the ground. */
export const GROUNDED = {
  idle: [0, 1, 2, 1].map((bob, step) => ({ bob, sword: step === 2 ? 'out' : 'up' })),
  walk,
  'a lunge': [0, -2, 3, 4, 1].map((lean) => ({ lean, sword: lean > 1 ? 'out' : 'up' })),
  'an arc below the feet': [
    {},
    { sword: 'out', arc: { reach: 26, width: 9, depth: 12 } },
    { sword: 'out', arc: { reach: 30, width: 5, depth: 8 } },
    { bob: 1 },
  ],
  'an arc far to the side, larger than the body': [
    {},
    ...[40, 48, 52].map((reach) => ({ sword: 'out', arc: { reach, width: 20, depth: 10 } })),
    { bob: 1 },
  ],
  'a sword below the feet': ['up', 'out', 'down', 'down', 'out'].map((sword, step) => ({
    sword,
    bob: step % 2,
  })),
  'detached sparks': walk.map((pose, step) => ({
    ...pose,
    spark: step % 2 ? { x: 12 * step - 45, up: 10 * step - 20 } : undefined,
  })),
  'a jump over a shadow': leap.map((pose) => ({ ...pose, hasShadow: true })),
};

/** Only a baseline or a cell can tell how high these are. */
export const AIRBORNE = {
  'a jump': leap,
  'a run': walk.map((pose, step) => (step % 4 === 1 ? { ...pose, lifts: [3, 4] } : pose)),
};

/** How far down a sheet has trimmed art that was `art` in its cell. */
const ROWS = {
  'on a baseline': (art) => art.y,
  'by their tops': () => 0,
  'by their middles': (art, cell) => (cell.height - art.height) >> 1,
  'by their bottoms': (art, cell) => cell.height - art.height,
};
export const LOOSE_LAYOUTS = [...Object.keys(ROWS), 'in an atlas'];

/**
 * Lays out clips of equal pictures, a row each: in one of `LOOSE_LAYOUTS`, or 'in cells', each picture
 * moved by `jitter(index, clip)`. A pose's `origin` is where the corner of its picture has come to lie.
 */
export function laidOut(clips, layout, random, jitter = () => ({ x: 0, y: 0 })) {
  const MARGIN = 8;
  const cell = { width: clips[0][0].width + 2 * MARGIN, height: clips[0][0].height + 2 * MARGIN };
  const longest = Math.max(...clips.map(({ length }) => length));
  const pixels = blankPixels({ width: longest * cell.width, height: 2 * clips.length * cell.height });
  const poses = clips.map((pictures, clip) => {
    const top = 2 * clip * cell.height;
    const slots = pictures
      .map((_, slot) => ({ slot, rank: random.between(0, 1) }))
      .sort((a, b) => a.rank - b.rank);
    let left = 0;
    return pictures.map((picture, index) => {
      const own = inkBounds(findInk(picture), wholeOf(picture));
      const frame = layout === 'in cells' ? { x: index * cell.width, y: top, ...cell } : undefined;
      let at = { x: slots[index].slot * cell.width, y: top + random.whole(0, cell.height) };
      if (ROWS[layout]) at = { x: left, y: top + ROWS[layout](own, cell) };
      if (frame) {
        const { x, y } = jitter(index, clip);
        at = { x: frame.x + MARGIN + own.x + x, y: top + MARGIN + own.y + y };
      }
      left += own.width + random.whole(2, 8);
      copyPixels(picture, own, pixels, at.x, at.y);
      const art = { ...own, ...at };
      return { frame: frame ?? art, art, origin: { x: at.x - own.x, y: at.y - own.y } };
    });
  });
  return { sheet: findInk(pixels), poses };
}

/** How far each pose is from its true place among the others, along each axis. */
export function errorsOf(poses, anchors) {
  const [across, down] = ['x', 'y'].map((axis) => {
    const places = poses.map((pose) => anchors.get(pose)[axis] - pose.origin[axis]);
    return places.map((place) => Math.abs(place - median(places)));
  });
  return across.map((x, index) => ({ x, y: down[index] }));
}
