// One update of all the actors. Each step is done for all before the next, so their order never matters.
import { intersection, type Point, type Rect } from '../../basics/geometry';
import { groupBy } from '../../basics/group-by';
import type { Actor } from './actor';
import { Effect } from './effects';
import { along } from './facing';
import type { Input } from './intent';
import type { HitBox, Rig } from './rig';

export interface Part {
  readonly actor: Actor;
  /** Given anew in each update, which is how edits apply while playing. */
  readonly rig: Rig;
  readonly input: Input;
}

export interface Hit {
  readonly attacker: Actor;
  readonly target: Actor;
  readonly box: HitBox;
  /** The way that the attacker faces, or faced when it let go of the effect that hits. */
  readonly heading: Point;
  /** Where the two boxes meet. */
  readonly area: Rect;
}

/** Returns the hits that landed. */
export function updateWorld(parts: readonly Part[]): Hit[] {
  for (const { actor, rig, input } of parts) actor.act(input, rig);
  const actors = parts.map(({ actor }) => actor);
  const hits = actors.flatMap((attacker) => hitsBy(attacker, actors));
  apply(hits);
  return hits;
}

/** Boxes of one name hit each target once a move. */
function hitsBy(attacker: Actor, actors: readonly Actor[]): Hit[] {
  const hits: Hit[] = [];
  for (const sprite of attacker.sprites) {
    const heading = sprite instanceof Effect && !sprite.cue.follows ? sprite.heading : attacker.facing;
    for (const box of sprite.keyframe?.hits ?? []) {
      actors.forEach((target, place) => {
        const blow = `${place} ${box.name}`;
        if (target === attacker || sprite.struck.has(blow)) return;
        const [area] = target.hurtBoxes.flatMap((hurt) => intersection(sprite.rectInWorld(box), hurt) ?? []);
        if (!area) return;
        sprite.struck.add(blow);
        hits.push({ attacker, target, box, area, heading });
      });
    }
  }
  return hits;
}

function apply(hits: readonly Hit[]): void {
  for (const { attacker, target, box } of hits) {
    if (attacker.hand) attacker.hand.hasHit = true;
    for (const actor of [attacker, target]) actor.hitStop = Math.max(actor.hitStop, box.hitStop);
  }
  for (const [target, taken] of groupBy(hits, (hit) => hit.target)) {
    const sum = (measure: (hit: Hit) => number) => taken.reduce((total, hit) => total + measure(hit), 0);
    const summed = (measure: (hit: Hit) => Point) => ({
      x: sum((hit) => measure(hit).x),
      y: sum((hit) => measure(hit).y),
    });
    const { x, y } = summed(({ heading }) => heading);
    const isOnFloor = target.rig.view === 'top';
    const push = summed(({ heading, box }) => along(heading, box.push));
    target.take({
      count: taken.length,
      damage: sum(({ box }) => box.damage),
      stun: Math.max(...taken.map(({ box }) => box.stun)),
      push: { x: push.x, y: isOnFloor ? push.y : 0 },
      heading: { x: Math.sign(x), y: isOnFloor ? Math.sign(y) : 0 },
    });
  }
}
