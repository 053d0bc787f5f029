// Aseprite's blend modes: those of the W3C's compositing, and three more, with Aseprite's rounding.
import type { Point } from '../../basics/geometry';
import type { Pixels } from '../../sheet/pixels';
import { blendNormally, drawOver, scaleBy, type Blend } from '../paint';

/** As the JSON spells them, in the order that the binary file numbers them. */
export const BLEND_MODES = [
  'normal',
  'multiply',
  'screen',
  'overlay',
  'darken',
  'lighten',
  'color_dodge',
  'color_burn',
  'hard_light',
  'soft_light',
  'difference',
  'exclusion',
  'hsl_hue',
  'hsl_saturation',
  'hsl_color',
  'hsl_luminosity',
  'addition',
  'subtract',
  'divide',
] as const;

export type BlendMode = (typeof BLEND_MODES)[number];

/** What a mode makes of two channels, or of two whole colours without their alpha. */
type Mix = (behind: number, over: number) => number;

/** Red, green and blue, from 0 to 1. */
type Color = readonly [number, number, number];

const screen: Mix = (behind, over) => behind + over - scaleBy(behind, over);

const hardLight: Mix = (behind, over) =>
  over < 128 ? scaleBy(behind, 2 * over) : screen(behind, 2 * over - 255);

const divide: Mix = (behind, over) =>
  behind === 0 ? 0 : Math.min(255, Math.floor((behind * 255 + (over >> 1)) / over));

const softLight: Mix = (behind, over) => {
  const [base, light] = [behind / 255, 2 * (over / 255) - 1];
  const lightest = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : Math.sqrt(base);
  return Math.round(255 * (base + (light <= 0 ? light * base * (1 - base) : light * (lightest - base))));
};

const mapColor = (color: Color, change: (channel: number) => number): Color => [
  change(color[0]),
  change(color[1]),
  change(color[2]),
];

const lightOf = (color: Color): number => 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];
const leastOf = (color: Color): number => Math.min(color[0], color[1], color[2]);
const mostOf = (color: Color): number => Math.max(color[0], color[1], color[2]);

function withSaturationOf(model: Color, color: Color): Color {
  const least = leastOf(color);
  const [range, wanted] = [mostOf(color) - least, mostOf(model) - leastOf(model)];
  return mapColor(color, (channel) => (range > 0 ? ((channel - least) * wanted) / range : 0));
}

/** A colour that would leave the range is drawn towards its grey. */
function withLightOf(model: Color, color: Color): Color {
  const change = lightOf(model) - lightOf(color);
  const lit = mapColor(color, (channel) => channel + change);
  const [grey, least, most] = [lightOf(lit), leastOf(lit), mostOf(lit)];
  if (least < 0) return mapColor(lit, (channel) => grey + ((channel - grey) * grey) / (grey - least));
  if (most > 1) return mapColor(lit, (channel) => grey + ((channel - grey) * (1 - grey)) / (most - grey));
  return lit;
}

const colorOf = (word: number): Color => [
  (word & 255) / 255,
  ((word >> 8) & 255) / 255,
  ((word >> 16) & 255) / 255,
];

function byColor(mix: (behind: Color, over: Color) => Color): Blend {
  return blendBy((behind, over) => {
    const color = mix(colorOf(behind), colorOf(over));
    return (255 * color[0]) | ((255 * color[1]) << 8) | ((255 * color[2]) << 16);
  });
}

function byChannel(mix: Mix): Blend {
  return blendBy((behind, over) => {
    let color = 0;
    for (let shift = 0; shift < 24; shift += 8)
      color |= mix((behind >> shift) & 255, (over >> shift) & 255) << shift;
    return color;
  });
}

function fade(from: number, to: number, share: number): number {
  let color = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    const old = (from >> shift) & 255;
    color |= (old + scaleBy(((to >> shift) & 255) - old, share)) << shift;
  }
  return color;
}

/** A mode counts as far as there is something behind to mix with. Over nothing, it is normal. */
function blendBy(mix: Mix): Blend {
  return (behind, over, opacity) => {
    const [normal, cover] = [blendNormally(behind, over, opacity), behind >>> 24];
    if (cover === 0) return normal;
    const mixed = blendNormally(behind, mix(behind, over) | (over & 0xff000000), opacity);
    return fade(fade(normal, mixed, cover), mixed, scaleBy(cover, scaleBy(over >>> 24, opacity)));
  };
}

const BLENDS: Record<BlendMode, Blend> = {
  normal: blendNormally,
  multiply: byChannel(scaleBy),
  screen: byChannel(screen),
  overlay: byChannel((behind, over) => hardLight(over, behind)),
  darken: byChannel(Math.min),
  lighten: byChannel(Math.max),
  color_dodge: byChannel((behind, over) => divide(behind, 255 - over)),
  color_burn: byChannel((behind, over) => 255 - divide(255 - behind, over)),
  hard_light: byChannel(hardLight),
  soft_light: byChannel(softLight),
  difference: byChannel((behind, over) => Math.abs(behind - over)),
  exclusion: byChannel((behind, over) => behind + over - 2 * scaleBy(behind, over)),
  hsl_hue: byColor((behind, over) => withLightOf(behind, withSaturationOf(behind, over))),
  hsl_saturation: byColor((behind, over) => withLightOf(behind, withSaturationOf(over, behind))),
  hsl_color: byColor(withLightOf),
  hsl_luminosity: byColor((behind, over) => withLightOf(over, behind)),
  addition: byChannel((behind, over) => Math.min(255, behind + over)),
  subtract: byChannel((behind, over) => Math.max(0, behind - over)),
  divide: byChannel(divide),
};

/** `opacity` is from 0 to 255. */
export function blendOver(target: Pixels, source: Pixels, at: Point, opacity: number, mode: BlendMode): void {
  drawOver(target, source, at, opacity, BLENDS[mode]);
}
