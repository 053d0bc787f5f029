// A move's figures, in updates, as fighting games give them.
import { durationOf } from '../../animation/model';
import { groupBy } from '../../basics/group-by';
import type { HitBox, Rig, RigKeyframe } from '../rules/rig';

export interface FrameData {
  readonly total: number;
  /** Undefined for a move that cannot hit. */
  readonly hit?: {
    /** Through the first update that can hit, which so counts as active too. */
    readonly startup: number;
    readonly active: number;
    readonly recovery: number;
    /** How much sooner the attacker is free than its target, if each box hits as early as it can. */
    readonly advantage: number;
    readonly damage: number;
    /** The updates with a hit box, counted from 0. `to` is the first without. */
    readonly spans: readonly Span[];
  };
}

export interface Span {
  readonly from: number;
  readonly to: number;
}

interface Strike extends Span {
  readonly box: HitBox;
  /** Strikes with the same one hit a target once between them. */
  readonly blow: string;
}

function strikesIn(
  keyframes: readonly RigKeyframe[],
  effects: Rig['effects'],
  start = 0,
  owner = '',
): Strike[] {
  let to = start;
  return keyframes.flatMap(({ time, hits, effects: cues }) => {
    const from = to;
    to += time;
    const ofEffects = cues.flatMap(({ path }, index) =>
      strikesIn(effects.get(path)?.keyframes ?? [], new Map(), from, `${from} ${index}`),
    );
    return [...hits.map((box) => ({ from, to, box, blow: `${owner} ${box.name}` })), ...ofEffects];
  });
}

function merged(strikes: readonly Span[]): Span[] {
  const spans: Span[] = [];
  for (const { from, to } of strikes) {
    const last = spans.at(-1);
    if (last && from <= last.to) spans[spans.length - 1] = { from: last.from, to: Math.max(last.to, to) };
    else spans.push({ from, to });
  }
  return spans;
}

/** The hit boxes of the effects that it starts count too, for as long as it lasts. */
export function frameDataOf(
  keyframes: readonly RigKeyframe[],
  effects: Rig['effects'] = new Map(),
): FrameData {
  const total = durationOf(keyframes);
  const strikes = strikesIn(keyframes, effects)
    .filter(({ from }) => from < total)
    .map((strike) => ({ ...strike, to: Math.min(strike.to, total) }))
    .sort((a, b) => a.from - b.from);
  const blows = [...groupBy(strikes, ({ blow }) => blow).values()].flatMap((same) => same.slice(0, 1));
  const [first, last] = [blows[0], blows.at(-1)];
  if (!first || !last) return { total };

  const spans = merged(strikes);
  const stun = Math.max(...blows.filter(({ from }) => from === last.from).map(({ box }) => box.stun));
  return {
    total,
    hit: {
      startup: first.from + 1,
      active: spans.reduce((sum, { from, to }) => sum + to - from, 0),
      recovery: total - (spans.at(-1)?.to ?? total),
      advantage: stun - (total - last.from),
      damage: blows.reduce((sum, { box }) => sum + box.damage, 0),
      spans,
    },
  };
}

/** Those of a whole move, with what it leads into, in the first direction that it has. */
export function frameDataOfMove({ moves, effects }: Rig, name: string): FrameData | undefined {
  const move = moves.find((each) => each.name === name);
  const keyframes = [move?.look, move?.leadsInto].flatMap((look) => look?.[0]?.clip.keyframes ?? []);
  return keyframes.length > 0 ? frameDataOf(keyframes, effects) : undefined;
}

/** An advantage as it is shown. */
export const signed = (updates: number): string =>
  updates < 0 ? `−${-updates}` : updates > 0 ? `+${updates}` : '±0';
