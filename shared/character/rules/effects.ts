import type { Point } from '../../basics/geometry';
import { LIMITS } from '../../basics/limits';
import { STILL } from './facing';
import type { EffectCue, Rig } from './rig';
import { Sprite } from './sprite';

/** Another animation that starts at a point of its owner, or follows that point. Its hit boxes are the owner's. */
export class Effect extends Sprite {
  /** Where the point was last seen, on the owner's art. A point that is missing is where the owner stands. */
  private offset = STILL;

  constructor(
    readonly cue: EffectCue,
    /** The way that its owner faced when it started. */
    readonly heading: Point,
  ) {
    super();
  }

  attachTo(owner: Sprite): void {
    this.offset = owner.keyframe?.points.get(this.cue.point) ?? this.offset;
    this.at = owner.pointInWorld(this.offset);
    this.mirrored = owner.mirrored;
  }
}

/** The effects of one character, oldest first. */
export class Effects {
  all: Effect[] = [];

  takeUp({ effects }: Pick<Rig, 'effects'>): void {
    for (const effect of this.all) effect.show(effects.get(effect.cue.path), effect.mirrored);
    this.all = this.all.filter(({ clip }) => clip);
  }

  /** One that follows may loop, since it ends with the move or role that started it. */
  advance(): void {
    for (const effect of this.all) effect.advance(effect.cue.follows);
    this.all = this.all.filter(({ isFinished }) => !isFinished);
  }

  endFollowers(): void {
    this.all = this.all.filter(({ cue }) => !cue.follows);
  }

  /** Starts those of the owner's keyframe, and returns them. A follower that is started again begins anew. */
  start(owner: Sprite, heading: Point, { effects }: Pick<Rig, 'effects'>): Effect[] {
    return (owner.keyframe?.effects ?? []).flatMap((cue) => {
      const { path, point } = cue;
      if (!effects.has(path)) return [];
      const effect = new Effect(cue, heading);
      effect.show(effects.get(path), owner.mirrored);
      effect.attachTo(owner);
      const isReplaced = ({ cue: old }: Effect) => old.follows && old.path === path && old.point === point;
      this.all = [...this.all.filter((old) => !isReplaced(old)), effect].slice(-LIMITS.effectsAtOnce);
      return effect;
    });
  }

  place(owner: Sprite): void {
    for (const effect of this.all) {
      const { at, motion } = effect;
      if (effect.cue.follows) effect.attachTo(owner);
      else effect.at = { x: at.x + motion.x, y: at.y + motion.y };
    }
  }
}
