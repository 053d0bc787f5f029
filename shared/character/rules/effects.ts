import type { KeyframeEvent } from '../../animation/model';
import { LIMITS } from '../../basics/limits';
import { effectPathOf } from '../clips';
import { STILL } from './facing';
import type { Rig } from './rig';
import { Sprite } from './sprite';

/** Another animation that starts at a point of its owner, or follows that point. Its hit boxes are the owner's. */
export class Effect extends Sprite {
  /** Where the point was last seen, on the owner's art. A point that is missing is where the owner stands. */
  private offset = STILL;

  constructor(
    readonly path: string,
    readonly event: KeyframeEvent,
  ) {
    super();
  }

  attachTo(owner: Sprite): void {
    this.offset = owner.keyframe?.points.get(this.event.point ?? '') ?? this.offset;
    this.at = owner.pointInWorld(this.offset);
    this.mirrored = owner.mirrored;
  }
}

/** The effects of one character, oldest first. */
export class Effects {
  all: Effect[] = [];

  takeUp({ effects }: Pick<Rig, 'effects'>): void {
    for (const effect of this.all) effect.show(effects.get(effect.path), effect.mirrored);
    this.all = this.all.filter(({ clip }) => clip);
  }

  /** One that follows may loop, since it ends with the move or role that started it. */
  advance(): void {
    for (const effect of this.all) effect.advance(effect.event.follows === true);
    this.all = this.all.filter(({ isFinished }) => !isFinished);
  }

  endFollowers(): void {
    this.all = this.all.filter(({ event }) => !event.follows);
  }

  /** Starts those that these events name, and returns them. A follower that is started again begins anew. */
  start(events: readonly KeyframeEvent[], owner: Sprite, { effects }: Pick<Rig, 'effects'>): Effect[] {
    return events.flatMap((event) => {
      const path = effectPathOf(event) ?? '';
      if (!effects.has(path)) return [];
      const effect = new Effect(path, event);
      effect.show(effects.get(path), owner.mirrored);
      effect.attachTo(owner);
      const isReplaced = (old: Effect) =>
        old.event.follows && old.path === path && old.event.point === event.point;
      this.all = [...this.all.filter((old) => !isReplaced(old)), effect].slice(-LIMITS.effectsAtOnce);
      return effect;
    });
  }

  place(owner: Sprite): void {
    for (const effect of this.all) {
      const { at, motion } = effect;
      if (effect.event.follows) effect.attachTo(owner);
      else effect.at = { x: at.x + motion.x, y: at.y + motion.y };
    }
  }
}
