// Numbers as a designer types and reads them.
import type { GameRule } from '../animation/game-engine';
import { heldUpdates, timeOfUpdates } from '../animation/game-rule';
import { readNumber, toFloat } from '../animation/values';
import { Fault } from '../basics/fault';

export const TIME_UNITS = ['seconds', 'milliseconds', 'updates'] as const;
export type TimeUnit = (typeof TIME_UNITS)[number];

export interface TimeDisplay {
  readonly unit: TimeUnit;
  /** The game's updates a second. */
  readonly rate: number;
  readonly rule?: GameRule;
}

/** How many of a unit make a second, at a game's rate. */
export const perSecond = (unit: TimeUnit, rate: number): number =>
  ({ seconds: 1, milliseconds: 1000, updates: rate })[unit];

const LARGEST = 1_000_000;
const SUFFIXES: Record<string, TimeUnit> = { s: 'seconds', ms: 'milliseconds', u: 'updates' };

/** `12`, `0,1` or `1/12`. Throws a `Fault` that says what is wrong. */
export function parseNumber(text: string): number {
  const readings = text.split('/').map((part) => (part.trim() === '' ? undefined : readNumber(part)));
  const [top, bottom = { value: 1, certain: true }] = readings;
  if (/^\s*[+-]?[1-9]\d{0,2},\d{3}\s*$/.test(text)) throw Fault.of('entry.ambiguous', { text });
  if (readings.length > 2 || readings.includes(undefined) || !top?.certain || !bottom.certain) {
    throw Fault.of('entry.notNumber');
  }
  const value = top.value / bottom.value;
  if (!(Math.abs(value) <= LARGEST)) throw Fault.of('entry.tooLarge', { limit: LARGEST });
  return toFloat(value);
}

export function parsePositive(text: string): number {
  const value = parseNumber(text);
  if (value <= 0) throw Fault.of('entry.notPositive');
  return value;
}

/** A bare number is in the unit shown; `80ms`, `0.1s` and `6u` say their own; `1/12` is seconds. */
export function splitTime(text: string, shown: TimeUnit): { amount: string; unit: TimeUnit } {
  const suffix = /(ms|s|u)\s*$/i.exec(text);
  const unit = SUFFIXES[suffix?.[1]?.toLowerCase() ?? ''] ?? (text.includes('/') ? 'seconds' : shown);
  return { amount: text.slice(0, suffix?.index), unit };
}

/** A keyframe's time, in seconds. */
export function parseTime(text: string, { unit: shown, rate, rule }: TimeDisplay): number {
  const { amount, unit } = splitTime(text, shown);
  const number = parsePositive(amount);
  if (unit === 'seconds') return number;
  if (unit === 'milliseconds') return toFloat(number / 1000);
  if (!Number.isInteger(number)) throw Fault.of('entry.notWhole');
  return timeOfUpdates(number, rate, rule);
}

/** A keyframe's time as a number in the unit shown. In updates, that is how long the game holds it. */
export function timeInUnit(seconds: number, { unit, rate, rule }: TimeDisplay): number {
  if (unit === 'updates') return heldUpdates(seconds, rate, rule);
  return Number(unit === 'seconds' ? seconds.toFixed(4) : (seconds * 1000).toFixed(1));
}

/** A length or a moment, with a steady number of digits. */
export function formatLength(seconds: number, { unit, rate }: TimeDisplay): string {
  if (unit === 'seconds') return seconds.toFixed(3);
  return unit === 'milliseconds' ? (seconds * 1000).toFixed(0) : String(Number((seconds * rate).toFixed(1)));
}

/** The time one notch of scrubbing or dragging lands on: 10 ms, or a whole update. */
export function roundTime(seconds: number, { unit, rate, rule }: TimeDisplay): number {
  if (unit === 'updates') return timeOfUpdates(Math.round(seconds * rate), rate, rule);
  return toFloat(Math.max(1, Math.round(seconds * 100)) / 100);
}

export function parseWhole(text: string, least: number, most: number): number {
  const entered = parseNumber(text);
  if (Number.isInteger(entered) && entered >= least && entered <= most) return entered;
  throw Fault.of('slice.notInRange', { least, most });
}
