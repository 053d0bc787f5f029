import { Fault } from '../../basics/fault';
import { LIMITS } from '../../basics/limits';
import type { InputEvent } from '../../engine/input-manager';
import { positionOf, Run, type Scene } from './run';

/** What one update showed. `x` and `y` are pixels from the start, with y down. */
export interface TraceEntry {
  readonly animation: string;
  readonly frame: number;
  readonly x: number;
  readonly y: number;
  readonly mirrored: boolean;
  readonly events: readonly { readonly name: string; readonly value: string }[];
}

/** About what an event takes in JSON besides its name and value. */
const EVENT_BYTES = 80;

export function traceOf(
  scene: Scene,
  keys: ReadonlyMap<number, readonly InputEvent[]>,
  updates: number,
): TraceEntry[] {
  const run = new Run(scene);
  let bytes = 0;
  return Array.from({ length: updates }, (_, update) => {
    for (const event of keys.get(update) ?? []) run.input.push(event);
    run.input.update();
    run.step(scene);
    const { pose, events } = run.player;
    for (const { name, value } of events) bytes += EVENT_BYTES + name.length + value.length;
    if (bytes > LIMITS.playedEventsMegabytes * 2 ** 20)
      throw Fault.of('character.tooManyEvents', { update, limit: LIMITS.playedEventsMegabytes });
    return {
      animation: pose.clip?.file ?? '',
      frame: pose.keyframe?.index ?? 0,
      ...positionOf(run.player),
      mirrored: pose.mirrored,
      events: events.map(({ name, value }) => ({ name, value })),
    };
  });
}
