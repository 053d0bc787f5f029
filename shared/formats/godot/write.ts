// The sheet is named by a relative path, so the pair of files works in any folder of a project.
import type { Rect } from '../../basics/geometry';
import { packClips, type DrawnClip, type DrawnFrame, type Writer } from '../drawn';
import type { Warn } from '../source';
import { inTicks } from '../ticks';
import { quote } from './resource-text';

interface Version {
  readonly format: number;
  readonly textureType: string;
  readonly namePrefix: string;
  readonly id: (number: number) => string;
  readonly timeline: (
    clip: DrawnClip,
    textureOf: (frame: DrawnFrame) => string,
    warn: Warn,
  ) => { speed: number; frames: string[] };
}

/** The fastest that Godot 3's editor lets a designer type. */
const TOP_SPEED = 100;
const MOST_REPEATS = 6000;
/** The game shows a keyframe with no time for one update. Godot would never leave it. */
const ONE_UPDATE = 1 / 60;

/** Six digits hide the error of a 32-bit time, so that 12 FPS is written as 12. */
const tidy = (value: number): number => Number(value.toPrecision(6));
const real = (value: number): string =>
  Number.isInteger(tidy(value)) ? value.toFixed(1) : String(tidy(value));
const shortestTime = ({ frames }: DrawnClip): number =>
  frames.reduce((least, { time }) => Math.min(least, time), Infinity);

/** The lowest speed at which every frame lasts a whole number of ticks. */
function commonSpeed(clip: DrawnClip): number | undefined {
  const base = 1 / shortestTime(clip);
  for (let times = 1; times === 1 || (times <= MOST_REPEATS && tidy(base * times) <= TOP_SPEED); times++) {
    const speed = base * times;
    if (clip.frames.every(({ time }) => Math.abs(time * speed - Math.round(time * speed)) < 1e-3))
      return speed;
  }
  return undefined;
}

const GODOT_3: Version = {
  format: 2,
  textureType: 'Texture',
  namePrefix: '',
  id: String,
  // It has one speed an animation, so a longer frame is listed several times.
  timeline(clip, textureOf, warn) {
    const exactSpeed = commonSpeed(clip);
    const speed = exactSpeed ?? TOP_SPEED;
    const repeats = inTicks(clip, { perSecond: speed, least: 1, most: MOST_REPEATS }, warn);
    const params = { name: clip.name, speed: tidy(speed) };
    if (repeats.some((count) => count > 1)) warn({ key: 'export.framesRepeated', params });
    if (!exactSpeed) warn({ key: 'export.timesRounded', params });
    const frames = clip.frames.flatMap((frame, index) =>
      Array<string>(repeats[index] ?? 1).fill(textureOf(frame)),
    );
    return { speed, frames };
  },
};

const GODOT_4: Version = {
  format: 3,
  textureType: 'Texture2D',
  namePrefix: '&',
  id: (number) => `"${number}"`,
  timeline(clip, textureOf) {
    const speed = 1 / shortestTime(clip);
    const entry = (frame: DrawnFrame) =>
      `{\n"duration": ${real(frame.time * speed)},\n"texture": ${textureOf(frame)}\n}`;
    return { speed, frames: clip.frames.map(entry) };
  },
};

function withPositiveTimes(clip: DrawnClip, warn: Warn): DrawnClip {
  if (shortestTime(clip) > 0) return clip;
  warn({ key: 'export.noTime', params: { name: clip.name } });
  return {
    ...clip,
    frames: clip.frames.map((frame) => (frame.time > 0 ? frame : { ...frame, time: ONE_UPDATE })),
  };
}

const writerFor =
  ({ format, textureType, namePrefix, id, timeline }: Version): Writer =>
  (drawn, context) => {
    const { sheet, clips } = packClips(drawn, context);
    const regions = new Map<string, number>();
    const textureOf = ({ x, y, width, height }: Rect): string => {
      const region = `Rect2(${x}, ${y}, ${width}, ${height})`;
      const number = regions.get(region) ?? regions.size + 1;
      regions.set(region, number);
      return `SubResource(${id(number)})`;
    };
    const animations = clips.map((clip) => {
      const { speed, frames } = timeline(withPositiveTimes(clip, context.warn), textureOf, context.warn);
      const fields = [
        `"frames": [${frames.join(', ')}]`,
        `"loop": ${clip.animation.loop}`,
        `"name": ${namePrefix}${quote(clip.name)}`,
        `"speed": ${real(speed)}`,
      ];
      return `{\n${fields.join(',\n')}\n}`;
    });
    const sections = [
      `[gd_resource type="SpriteFrames" load_steps=${regions.size + 2} format=${format}]`,
      `[ext_resource type="${textureType}" path=${quote(sheet.name)} id=${id(1)}]`,
      ...[...regions].map(
        ([region, number]) =>
          `[sub_resource type="AtlasTexture" id=${id(number)}]\natlas = ExtResource(${id(1)})\nregion = ${region}`,
      ),
      `[resource]\nanimations = [${animations.join(', ')}]\n`,
    ];
    return [sheet, { name: `${context.stem}.tres`, content: sections.join('\n\n') }];
  };

export const writeGodot3 = writerFor(GODOT_3);
export const writeGodot4 = writerFor(GODOT_4);
