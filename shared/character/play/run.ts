import type { Point } from '../../basics/geometry';
import { InputManager } from '../../engine/input-manager';
import { lasts } from '../model';
import { Actor, type PoseEvent } from '../rules/actor';
import { POINTING } from '../rules/facing';
import type { Rig } from '../rules/rig';
import { pixelsOf, unitsOf } from '../rules/units';
import { updateWorld, type Hit } from '../rules/world';

export interface Scene {
  readonly rig: Rig;
  /** Updates a second. */
  readonly rate: number;
  /** It begins `distance` pixels to the right of the player, and presses nothing. */
  readonly dummy?: { readonly rig: Rig; readonly distance: number };
}

export interface FiredEvent extends PoseEvent {
  readonly by: 'player' | 'dummy';
  /** Counted from the start of the run. */
  readonly update: number;
  /** Where that character was, in pixels. */
  readonly at: Point;
}

export interface Outcome {
  readonly events: readonly FiredEvent[];
  readonly hits: readonly Hit[];
}

/** How long a dummy lies dead before it is put back. */
const DEAD_SECONDS = 1;

const NO_KEYS = new InputManager();

export const positionOf = ({ body: { at } }: Actor): Point => ({ x: pixelsOf(at.x), y: pixelsOf(at.y) });

/** One run from the starting point: the player, and perhaps a dummy. Nothing carries over from the run before. */
export class Run {
  readonly input = new InputManager();
  readonly player: Actor;
  dummy: Actor | undefined;
  updates = 0;
  seconds = 0;
  /** How many inputs of a recording it has been given. */
  replayed = 0;
  /** Measured after the player's last hit, once both are free: how many updates sooner the player was. */
  advantage: number | undefined;

  private freedAt: { player?: number; dummy?: number } | undefined;
  private deadFor = 0;

  constructor({ rig, dummy }: Scene) {
    this.player = new Actor(rig, undefined, dummy && POINTING.right);
  }

  /** Something is under way that will end by itself. */
  get isBusy(): boolean {
    const { hand, body } = this.player;
    return (hand !== undefined && !lasts(hand.move)) || !body.isOnGround || Boolean(this.dummy?.stun);
  }

  /** One update, on the keys as `input` has latched them. */
  step(scene: Scene): Outcome {
    this.deadFor = this.dummy?.isDead && this.dummy.pose.isFinished ? this.deadFor + 1 : 0;
    this.keepDummy(scene);
    const { player, dummy } = this;
    const hits = updateWorld([
      { actor: player, rig: scene.rig, input: this.input },
      ...(dummy && scene.dummy ? [{ actor: dummy, rig: scene.dummy.rig, input: NO_KEYS }] : []),
    ]);
    this.measureAdvantage(hits);
    const update = this.updates++;
    this.seconds += 1 / scene.rate;
    const firedBy = (by: FiredEvent['by'], actor: Actor | undefined): FiredEvent[] =>
      actor?.events.map((event) => ({ ...event, by, update, at: positionOf(actor) })) ?? [];
    return { events: [...firedBy('player', player), ...firedBy('dummy', dummy)], hits };
  }

  /** Shows an edit between two updates, as a paused stage must. */
  takeUp(scene: Scene): void {
    this.keepDummy(scene);
    const { player, dummy } = this;
    player.takeUp(scene.rig);
    if (scene.dummy && dummy?.pose.clip) dummy.takeUp(scene.dummy.rig);
    else if (scene.dummy) dummy?.act(NO_KEYS, scene.dummy.rig);
    for (const { effects, pose } of dummy ? [player, dummy] : [player])
      for (const effect of effects.all) if (effect.cue.follows) effect.attachTo(pose);
  }

  private keepDummy({ dummy, rate }: Scene): void {
    if (!dummy) this.dummy = undefined;
    else if (!this.dummy || this.deadFor > DEAD_SECONDS * rate) {
      const { x, y } = this.player.body.at;
      const at = { x: x + unitsOf(dummy.distance), y: dummy.rig.view === 'top' ? y : 0 };
      this.dummy = new Actor(dummy.rig, at, POINTING.left);
    }
  }

  private measureAdvantage(hits: readonly Hit[]): void {
    const { freedAt, player, dummy, updates } = this;
    if (hits.some(({ attacker }) => attacker === player))
      [this.freedAt, this.advantage] = [dummy?.isDead ? undefined : {}, undefined];
    else if (freedAt) {
      if (player.wasFree) freedAt.player ??= updates;
      if (dummy?.wasFree) freedAt.dummy ??= updates;
      if (freedAt.player !== undefined && freedAt.dummy !== undefined)
        this.advantage = freedAt.dummy - freedAt.player;
    }
  }
}
