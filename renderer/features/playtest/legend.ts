// The keys that the stage lists: one entry for walking, and one for a whole combo.
import { chainTo, controlsIn, type Character, type Keys, type Move } from '#shared/character/model';
import type { Message } from '#shared/locales/message';

export interface LegendEntry {
  /** A move's name is the designer's own. */
  readonly name: Message | string;
  /** Walking has one for each direction. */
  readonly bindings: readonly Keys[];
  /** How many moves these keys play, one after another. */
  readonly steps: number;
}

const WAYS = ['left', 'up', 'down', 'right'] as const;

export function legendOf({ view, controls, moves }: Character): LegendEntry[] {
  const usable = controlsIn(view);
  const ofControls = (
    [
      ['walk', WAYS],
      ['run', ['run']],
      ['jump', ['jump']],
    ] as const
  ).map(([name, names]): LegendEntry => ({
    name: { key: `playtest.control.${name}` },
    bindings: names.flatMap((each) => (usable.includes(each) ? controls[each] : [])),
    steps: 1,
  }));
  /** The earliest move of its combo from which the same keys lead to it. */
  const openerOf = (move: Move): Move | undefined => {
    const keyed = chainTo(moves, move).filter(({ keys }) => keys.length > 0);
    const other = keyed.findIndex(({ keys }) => keys.join() !== keyed[0]?.keys.join());
    return keyed.at(other < 0 ? -1 : other - 1);
  };
  const openers = moves.map(openerOf);
  const ofMoves = moves.map((move) => ({
    name: move.name,
    bindings: [move],
    steps: openers.filter((opener) => opener === move).length,
  }));
  return [...ofControls, ...ofMoves].filter(
    ({ bindings, steps }) => steps > 0 && bindings.some(({ keys }) => keys.length > 0),
  );
}
