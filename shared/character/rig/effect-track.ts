// Where an animation's effects are on each of its updates, when it plays alone. The rules place and time them.
import { durationOf } from '../../animation/model';
import type { Point, Rect } from '../../basics/geometry';
import { Effects } from '../rules/effects';
import { POINTING } from '../rules/facing';
import type { Rig, RigClip, RigKeyframe } from '../rules/rig';
import { Sprite } from '../rules/sprite';
import { pixelsOf } from '../rules/units';

export interface PlacedEffect {
  readonly path: string;
  readonly keyframe: RigKeyframe;
  /** In pixels, from where the character stands. */
  readonly place: Rect;
  /** Its keyframe began in this update. */
  readonly hasEntered: boolean;
}

/** Over five minutes at 60 Hz. */
const MOST_UPDATES = 20_000;

function placedFrom(origin: Point, { all }: Effects): PlacedEffect[] {
  return all.flatMap(({ cue: { path }, keyframe, at, hasEntered }) => {
    if (!keyframe) return [];
    const { place } = keyframe;
    const [x, y] = [place.x + pixelsOf(at.x - origin.x), place.y + pixelsOf(at.y - origin.y)];
    return { path, keyframe, hasEntered, place: { ...place, x, y } };
  });
}

/**
 * An entry for each update. A loop shows what its earlier passes have left. Any other clip is followed by the
 * updates in which its effects play out.
 */
export function effectTrackOf(clip: RigClip, rig: Pick<Rig, 'effects'>): PlacedEffect[][] {
  const length = durationOf(clip.keyframes);
  if (length === 0 || rig.effects.size === 0) return [];
  const longest = Math.max(...[...rig.effects.values()].map(({ keyframes }) => durationOf(keyframes)));
  const earlier = clip.loop ? Math.ceil(Math.min(longest, MOST_UPDATES) / length) * length : 0;
  const from = earlier > 2 * MOST_UPDATES ? 0 : earlier;
  const [pose, effects] = [new Sprite(), new Effects()];
  const track: PlacedEffect[][] = [];
  pose.show(clip, false);
  for (let update = 0; track.length < Math.min(clip.loop ? length : Infinity, MOST_UPDATES); update++) {
    effects.advance();
    if (update > 0) pose.advance(true);
    if (pose.isFinished) effects.endFollowers();
    if (pose.isFinished && effects.all.length === 0) break;
    pose.at = { x: pose.at.x + pose.motion.x, y: pose.at.y + pose.motion.y };
    if (pose.hasEntered) effects.start(pose, POINTING.right, rig);
    effects.place(pose);
    if (update >= from) track.push(placedFrom(pose.at, effects));
  }
  return track;
}
