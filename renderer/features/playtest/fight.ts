// What the stage shows of the hits of a run. It counts in updates, so pause, step and slow motion hold it too.
import type { Rect } from '#shared/basics/geometry';
import type { Hit } from '#shared/character/rules/world';
import type { Run } from '#shared/character/play/run';

export interface Score {
  /** Those of the last combo. */
  readonly hits: number;
  readonly damage: number;
  /** The player's last move. */
  readonly move?: string;
  /** As measured, unless another move or an edit has come since. */
  readonly advantage?: number;
}

export const NO_SCORE: Score = { hits: 0, damage: 0 };

export interface Spark {
  /** In the units of the rules. */
  readonly area: Rect;
  readonly damage: number;
  /** How many updates the run had made when it struck. */
  readonly at: number;
}

const MOST_SPARKS = 8;

export class Fight {
  score = NO_SCORE;
  sparks: readonly Spark[] = [];
  /** A key has been pressed in this run. */
  hasBegun = false;

  private run: Run | undefined;
  private measured: number | undefined;
  /** The move that the measure is of. The dummy may get free only after another has begun. */
  private landedMove: string | undefined;

  /** After each update. */
  follow(run: Run, hits: readonly Hit[]): void {
    if (run !== this.run) this.begin(run);
    const { player, dummy, advantage, updates: at } = run;
    this.hasBegun ||= run.input.active.size > 0;

    const move = player.hand?.move;
    if (move?.look.length && move.name !== this.score.move)
      this.score = { ...this.score, move: move.name, advantage: undefined };
    if (advantage !== this.measured && this.landedMove === this.score.move)
      this.score = { ...this.score, advantage };
    this.measured = advantage;

    const sparks = hits.map(({ area, box }) => ({ area, damage: box.damage, at }));
    this.sparks = [...this.sparks, ...sparks].slice(-MOST_SPARKS);
    const landed = hits.filter(({ target }) => target === dummy);
    if (!dummy || landed.length === 0) return;
    this.landedMove = this.score.move;
    const before = dummy.combo > landed.length ? this.score.damage : 0;
    const damage = landed.reduce((sum, { box }) => sum + box.damage, before);
    this.score = { ...this.score, hits: dummy.combo, damage };
  }

  forgetAdvantage(): void {
    if (this.score.advantage !== undefined) this.score = { ...this.score, advantage: undefined };
  }

  private begin(run: Run): void {
    [this.run, this.score, this.sparks] = [run, NO_SCORE, []];
    [this.hasBegun, this.measured] = [false, undefined];
  }
}
