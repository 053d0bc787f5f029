// The sheet is named by a relative path, so the pair of files works in any folder of a project.
import type { Rect } from '../../basics/geometry';
import { refuseTooManyFrames } from '../budget';
import { packClips, type DrawnClip, type DrawnFrame, type Writer } from '../drawn';
import type { Warn } from '../source';
import { inTicks } from '../ticks';
import { copiesOf, GODOT_3_METADATA, GODOT_4_METADATA, metadataOf, type MetadataLine } from './metadata';
import { quote } from './resource-text';

interface Version {
  readonly format: number;
  readonly textureType: string;
  readonly namePrefix: string;
  readonly id: (number: number) => string;
  /** The frames as Godot counts them. */
  readonly timeline: (clip: DrawnClip, warn: Warn) => { speed: number; frames: readonly DrawnFrame[] };
  readonly entry: (texture: string, ticks: number) => string;
  readonly metadata: MetadataLine;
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
  timeline(clip, warn) {
    const exactSpeed = commonSpeed(clip);
    const speed = exactSpeed ?? TOP_SPEED;
    const repeats = inTicks(clip, { perSecond: speed, least: 1, most: MOST_REPEATS }, warn);
    refuseTooManyFrames(repeats.reduce((sum, count) => sum + count, 0));
    const params = { name: clip.name, speed: tidy(speed) };
    if (repeats.some((count) => count > 1)) warn({ key: 'export.framesRepeated', params });
    if (!exactSpeed) warn({ key: 'export.timesRounded', params });
    return { speed, frames: clip.frames.flatMap((frame, index) => copiesOf(frame, repeats[index] ?? 1)) };
  },
  entry: (texture) => texture,
  metadata: GODOT_3_METADATA,
};

const GODOT_4: Version = {
  format: 3,
  textureType: 'Texture2D',
  namePrefix: '&',
  id: (number) => `"${number}"`,
  timeline: (clip) => ({ speed: 1 / shortestTime(clip), frames: clip.frames }),
  entry: (texture, ticks) => `{\n"duration": ${real(ticks)},\n"texture": ${texture}\n}`,
  metadata: GODOT_4_METADATA,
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
  ({ format, textureType, namePrefix, id, timeline, entry, metadata }: Version): Writer =>
  (drawn, context) => {
    const { sheet, clips } = packClips(drawn, context);
    const regions = new Map<string, number>();
    const textureOf = ({ x, y, width, height }: Rect): string => {
      const region = `Rect2(${x}, ${y}, ${width}, ${height})`;
      const number = regions.get(region) ?? regions.size + 1;
      regions.set(region, number);
      return `SubResource(${id(number)})`;
    };
    const timed = clips.map((clip) => ({
      ...clip,
      ...timeline(withPositiveTimes(clip, context.warn), context.warn),
    }));
    const animations = timed.map(({ name, animation, speed, frames }) => {
      const fields = [
        `"frames": [${frames.map((frame) => entry(textureOf(frame), frame.time * speed)).join(', ')}]`,
        `"loop": ${animation.loop}`,
        `"name": ${namePrefix}${quote(name)}`,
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
      `[resource]\nanimations = [${animations.join(', ')}]\n${metadataOf(timed, metadata)}`,
    ];
    return [sheet, { name: `${context.stem}.tres`, content: sections.join('\n\n') }];
  };

export const writeGodot3 = writerFor(GODOT_3);
export const writeGodot4 = writerFor(GODOT_4);
