// What the lanes hold: bars on the timeline's time, in as many rows as keep them apart.
import { eventsIn, namesFile } from '#shared/animation/event-files';
import { findMark, marksOf, type AnyMark, type MarkRef, type SpanKind } from '#shared/animation/marks';
import { colorOfName, isEffect, isSound } from '#shared/animation/marks-defaults';
import { durationOf, type Keyframe, type KeyframeEvent } from '#shared/animation/model';
import { MotionPath } from '#shared/animation/root-motion';
import { SPAN_LANES, within, type Range, type Span } from '#shared/animation/spans';
import { leastBy } from '#shared/basics/least-by';
import { fileNameOf, stemOf } from '#shared/basics/paths';
import { rememberingLast } from '#shared/basics/remembered';
import { effectPathOf } from '#shared/character/clips';
import { Schedule } from '#shared/engine/schedule';
import type { Translate } from '#shared/locales/translator';
import { activeDocument, activeKeyframes, activeSnapshot } from '../../../animation/active';
import { activeCast } from '../../../animation/cast';
import { activeSpans } from '../../../animation/chosen-mark';
import { soundFor, soundLoads, soundStatusOf } from '../../../animation/sounds';
import type { Editor } from '../../../core/editor';

const LANES = [...SPAN_LANES, 'sound', 'effect'] as const;
export type Lane = (typeof LANES)[number];

export const LANE_COLORS: Record<Lane, string> = {
  hit: colorOfName('hit'),
  hurt: colorOfName('hurt'),
  cancel: '#ffd23f',
  motion: '#4fd88b',
  sound: '#3fdcd2',
  effect: '#d78bff',
};

/** Past this many rows, a sound or an effect is drawn over the tail of an earlier one. */
const MOST_ROWS_FOR_TAILS = 3;

/** A span, or an event with what it plays. An event is on one keyframe, however long that lasts. */
export interface Bar extends Range {
  readonly lane: Lane;
  readonly ref: MarkRef<SpanKind> | MarkRef<'events'>;
  /** Seconds. */
  readonly start: number;
  readonly end: number;
  readonly text: string;
  readonly isMissing?: boolean;
  readonly peaks?: Float32Array;
}

export interface Row {
  readonly lane: Lane;
  /** From the earliest. */
  readonly bars: Bar[];
}

function textOf(span: Span, keyframes: readonly Keyframe[], t: Translate): string {
  const { lane, ref, from } = span;
  if (lane === 'motion') {
    const { x, y } = MotionPath.of(within(keyframes, span)).total;
    const part = (value: number, arrows: string) =>
      Math.abs(value) < 0.005 ? [] : `${arrows[Number(value > 0)]} ${Number(Math.abs(value).toFixed(2))}`;
    return `${[part(x, '←→'), part(y, '↑↓')].flat().join('  ') || 0} px`;
  }
  if (lane !== 'cancel') return ref.name;
  const into = ref.name.trim() || t('lanes.anything');
  const { onHit }: AnyMark = findMark(keyframes[from] as Keyframe, ref) ?? {};
  return onHit ? t('lanes.afterHit', { into }) : into;
}

/** What an event plays has no length while it loads, or if only the game knows it. */
function playedBy(
  editor: Editor,
  event: KeyframeEvent,
  secondsLeft: number,
): Pick<Bar, 'peaks' | 'isMissing'> & { seconds?: number } {
  const { state } = editor;
  if (isEffect(event)) {
    const effect = activeCast(state).effects.get(effectPathOf(event) ?? '');
    if (!effect) return { isMissing: namesFile(event) };
    const seconds = durationOf(effect.keyframes);
    if (!event.follows) return { seconds };
    // One that follows may loop, and ends with the animation that began it.
    if (effect.loop) return { seconds: secondsLeft };
    return { seconds: activeSnapshot(state)?.content.loop ? seconds : Math.min(seconds, secondsLeft) };
  }
  const path = activeDocument(state)?.path;
  const isMissing = namesFile(event) && soundStatusOf(editor, path, event) === 'missing';
  const { seconds, peaks } = soundFor(editor, path, event) ?? {};
  return { seconds, peaks, isMissing };
}

function eventBars(editor: Editor, keyframes: readonly Keyframe[]): Bar[] {
  const schedule = Schedule.of(keyframes);
  return keyframes.flatMap((keyframe, index) =>
    marksOf(keyframe, ['events'])
      .filter(({ mark }) => hasLane(mark))
      .map(({ ref, mark }) => {
        const start = schedule.startOf(index);
        const { seconds, ...played } = playedBy(editor, mark, schedule.startOf(keyframes.length) - start);
        const name = fileNameOf(mark.value);
        return {
          lane: isSound(mark) ? 'sound' : 'effect',
          ref,
          from: index,
          to: index,
          start,
          end: seconds === undefined ? schedule.startOf(index + 1) : start + seconds,
          text: played.isMissing
            ? editor.translate('lanes.missing', { name })
            : (namesFile(mark) ? stemOf(name) : name) || mark.name,
          ...played,
        };
      }),
  );
}

function rowsFor(lane: Lane, bars: readonly Bar[]): Row[] {
  const rows: Row[] = [];
  const lastOf = (row: Row) => row.bars.at(-1) as Bar;
  for (const bar of bars.filter((each) => each.lane === lane)) {
    const passed = rows.filter((row) => lastOf(row).to < bar.from);
    const row =
      passed.find((each) => lastOf(each).end <= bar.start + 1e-6) ??
      (rows.length >= MOST_ROWS_FOR_TAILS ? leastBy(passed, (each) => lastOf(each).start) : undefined);
    if (row) row.bars.push(bar);
    else rows.push({ lane, bars: [bar] });
  }
  return rows;
}

export const hasLane = (event: KeyframeEvent): boolean => isSound(event) || isEffect(event);

const playsEvents = rememberingLast((keyframes: readonly Keyframe[]): boolean =>
  eventsIn(keyframes).some(hasLane),
);

/** The last arguments stand for what the editor knows of sounds and effects. */
const rowsIn = rememberingLast<[Editor, readonly Keyframe[], Translate, ...unknown[]], Row[]>(
  (editor, keyframes, t) => {
    const schedule = Schedule.of(keyframes);
    const spans = activeSpans(editor.state).map((span) => ({
      ...span,
      start: schedule.startOf(span.from),
      end: schedule.startOf(span.to + 1),
      text: textOf(span, keyframes, t),
    }));
    const bars = [...spans, ...(playsEvents(keyframes) ? eventBars(editor, keyframes) : [])];
    return LANES.flatMap((lane) => rowsFor(lane, bars));
  },
);

/** None for an animation that uses no lane. The same list until something that it shows changes. */
export function rowsOf(editor: Editor): readonly Row[] {
  const { state } = editor;
  const keyframes = activeKeyframes(state);
  return rowsIn(
    editor,
    keyframes,
    state.translate,
    playsEvents(keyframes) && activeCast(state),
    soundLoads.of(state),
  );
}
