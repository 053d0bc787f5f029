// An animation as a strip of film in SVG, which CSS pulls past a window.
import { colorOfName } from '../../animation/marks-defaults';
import type { Animation, Keyframe } from '../../animation/model';
import { crispScale, rectOf, union, type Point, type Rect, type Size } from '../../basics/geometry';
import { Schedule } from '../../engine/schedule';
import { lineUp } from '../line-up';
import { markup, Markup } from './markup';

/** The pictures of an animation's keyframes, packed on one image. */
export interface Art extends Size {
  /** In base 64. */
  readonly png: string;
  readonly places: readonly Rect[];
}

/** How long an animation that plays once rests on its last keyframe, before the page shows it again. */
const REST_SECONDS = 0.6;
/** The longest sides, in CSS pixels. */
const [PLAYER_SIDE, STILL_SIDE] = [168, 72];

function marksOn({ boxes = [], points = [], pivot }: Keyframe, radius: number): Markup[] {
  const dot = ({ x, y }: Point, color: string) =>
    markup`<circle cx="${x}" cy="${y}" r="${radius}" color="${color}"/>`;
  return [
    ...boxes.map(
      ({ name, x, y, width, height }) =>
        markup`<rect x="${x}" y="${y}" width="${width}" height="${height}" color="${colorOfName(name)}"/>`,
    ),
    ...points.map((point) => dot(point, colorOfName(point.name))),
    ...(pivot ? [dot(pivot, '#888')] : []),
  ];
}

/** Whole multiples where it can, so that pixels stay square. */
function windowOn({ x, y, width, height }: Rect, side: number, content: Markup): Markup {
  const exact = side / Math.max(width, height);
  const scale = crispScale(exact);
  return markup`<svg viewBox="${x} ${y} ${width} ${height}" width="${width * scale}" height="${height * scale}">${content}</svg>`;
}

export function filmOf(
  { keyframes, loop }: Animation,
  art: Art,
  id: string,
  byPivots?: boolean,
): { player: Markup; stills: Markup[] } {
  const pictured = keyframes.map((keyframe, index) => ({ ...keyframe, ...art.places[index] }));
  const { size: cell, corners } = lineUp(pictured, byPivots);
  const shots = pictured.map((keyframe, index) => {
    const at = corners[index] ?? { x: 0, y: 0 };
    const boxes = (keyframe.boxes ?? []).map((box) => ({ ...box, x: box.x + at.x, y: box.y + at.y }));
    return { keyframe, place: rectOf(keyframe), at, boxes };
  });
  // A hit box often reaches out of its frame.
  const view = shots.flatMap(({ boxes }) => boxes).reduce<Rect>(union, { x: 0, y: 0, ...cell });
  const pitch = Math.ceil(view.width * 2);
  const cells = shots.map(
    ({ keyframe, place: { x, y, width, height }, at }, index) =>
      markup`<g transform="translate(${index * pitch})"><g id="${id}-${index}" transform="translate(${at.x} ${at.y})"><svg viewBox="${x} ${y} ${width} ${height}" width="${width}" height="${height}"><use href="#${id}"/></svg><g class="marks">${marksOn(keyframe, view.width / 40)}</g></g></g>`,
  );
  const schedule = Schedule.of(keyframes);
  const length = Math.max(schedule.duration + (loop ? 0 : REST_SECONDS), 0.001);
  const steps = keyframes.map(
    (_, index) => `${((100 * schedule.startOf(index)) / length).toFixed(4)}%{translate:${-index * pitch}px}`,
  );
  const strip = markup`<style>@keyframes ${id}{${steps}}</style><defs><image id="${id}" width="${art.width}" height="${art.height}" href="data:image/png;base64,${art.png}"/></defs><g class="film" style="animation-name:${id};animation-duration:${length}s">${cells}</g>`;
  return {
    player: windowOn(view, PLAYER_SIDE, strip),
    stills: keyframes.map((_, index) => windowOn(view, STILL_SIDE, markup`<use href="#${id}-${index}"/>`)),
  };
}
