import type { Frame } from '../../animation/model';
import type { Point, Rect } from '../../basics/geometry';
import { writeJson } from '../../basics/versioned-json';
import { packClips, type Writer } from '../drawn';
import { FRAME_DATA_KEY, frameDataOf, hasFrameData } from '../frame-data';
import { inTicks } from '../ticks';
import { PIVOT_SLICE } from './timeline';

const MILLISECONDS = { perSecond: 1000, least: 1, most: 65_535 };
const HIDDEN = { x: 0, y: 0, w: 0, h: 0 };

const boundsOf = ({ x, y, width, height }: Rect) => ({ x, y, w: width, h: height });

export const writeAsepriteJson: Writer = (drawn, context) => {
  const { sheet, clips } = packClips(drawn, context);
  const frames = clips.flatMap((clip) => clip.frames);
  const durations = clips.flatMap((clip) => inTicks(clip, MILLISECONDS, context.warn));
  let next = 0;
  const frameTags = clips.map(({ name, animation, frames: { length } }) => ({
    name,
    from: next,
    to: (next += length) - 1,
    direction: 'forward',
    repeat: animation.loop ? undefined : '1',
  }));
  // Every frame has it or none does, so that a script needs no check.
  const hasData = frames.some(hasFrameData);
  const entries = frames.map((frame, index) => ({
    frame: boundsOf(frame),
    rotated: false,
    trimmed: false,
    spriteSourceSize: boundsOf({ ...frame, x: 0, y: 0 }),
    sourceSize: { w: frame.width, h: frame.height },
    duration: durations[index],
    [FRAME_DATA_KEY]: hasData ? frameDataOf(frame) : undefined,
  }));
  const json = {
    // Phaser finds a tag's frames only if each is named by its number.
    frames: Object.fromEntries(entries.entries()),
    meta: {
      app: 'Keyreel',
      image: sheet.name,
      format: 'RGBA8888',
      size: { w: sheet.content.width, h: sheet.content.height },
      scale: '1',
      frameTags,
      slices: slicesOf(frames),
    },
  };
  return [sheet, { name: `${context.stem}.json`, content: writeJson(json) }];
};

function slicesOf(frames: readonly Frame[]) {
  const boxesNamed = (name: string, { boxes = [] }: Frame) => boxes.filter((box) => box.name === name);
  const names = new Set(frames.flatMap(({ boxes = [] }) => boxes.map((box) => box.name)));
  const boxSlices = [...names].flatMap((name) => {
    const boxes = frames.map((frame) => boxesNamed(name, frame));
    // A slice is one rectangle, so boxes that share a name on a frame need a slice each.
    const length = boxes.reduce((most, each) => Math.max(most, each.length), 0);
    return Array.from({ length }, (_, nth) =>
      slice(
        name,
        boxes.map((each) => each[nth] && { bounds: boundsOf(each[nth]) }),
      ),
    );
  });
  const pivots = frames.map(({ pivot }) => pivot && { bounds: { x: 0, y: 0, w: 1, h: 1 }, pivot });
  return pivots.some(Boolean) ? [slice(PIVOT_SLICE, pivots), ...boxSlices] : boxSlices;
}

/** A key for each frame on which the slice changes. */
function slice(name: string, states: ({ bounds: typeof HIDDEN; pivot?: Point } | undefined)[]) {
  const keys = states.flatMap((state, frame) =>
    JSON.stringify(state) === JSON.stringify(states[frame - 1]) ? [] : [{ frame, bounds: HIDDEN, ...state }],
  );
  return { name, color: '#0000ffff', keys };
}
