// Brings the new version of a source into the animation that was made from it, and keeps the designer's work.
import { bakedAgain, isOnProduct, withCutouts } from '../../animation/baked';
import { moveArtistRects, type Placement } from '../../animation/cells';
import { setProperties, setTexture } from '../../animation/edits';
import type { Animation, Frame, Keyframe, Origin } from '../../animation/model';
import {
  hasArea,
  intersection,
  rectOf,
  union,
  type Point,
  type Rect,
  type Size,
} from '../../basics/geometry';
import { refuseTooManyFrames } from '../budget';
import { entriesOf, modelOn, withoutGone, type Added, type Entry } from './entries';
import { mergeMarks, type Merged } from './marks';
import { isSameArt, isSameDrawing, matchPoses } from './match';
import { inNewOrder } from './order';
import {
  asInSource,
  cutOf,
  fingerprintOfCut,
  opposite,
  printRecord,
  readRecord,
  shifted,
  type ImportRecord,
  type RecordedPose,
} from './record';
import { shiftFinder, type PosePair, type Shifts } from './shifts';

/** An animation as its source has it now. */
export interface NewVersion {
  readonly origin: Omit<Origin, 'record'>;
  readonly record: ImportRecord;
  /** One for each pose of the record, on the `sheet`. */
  readonly frames: readonly Frame[];
  /** With a `path`, as the animation must spell it, if that is another than the artist's sheet of the animation. */
  readonly sheet: Size & { readonly path?: string };
}

/** What has become of one keyframe. */
export interface Outcome extends Partial<Omit<Merged, 'fields'>> {
  /** `repainted` art has changed at most its colours. An `own` keyframe is not from the source. */
  readonly art: 'same' | 'repainted' | 'redrawn' | 'added' | 'own';
}

export interface Update {
  readonly animation: Animation;
  /** One for each of its keyframes. */
  readonly outcomes: readonly Outcome[];
  /** All the keyframes as they were. */
  readonly entries: readonly Entry[];
  /** Frames were added or removed in the source, so a redrawn pose cannot be told by its place alone. */
  readonly hasShifted: boolean;
}

interface Step {
  readonly keyframe: Keyframe;
  readonly outcome: Outcome;
  readonly placement?: Omit<Placement, 'id'>;
}

export function importAgain(given: Animation, version: NewVersion): Update {
  const { poses: old = [], loop: looped = given.loop } = readRecord(given) ?? {};
  const { poses: fresh, loop } = version.record;
  const matches = matchPoses(old, fresh);
  // Cells that the designer has cut or steadied are kept, as those of a baked animation are.
  const start = entriesOf(given, old, matches).some(isRecut) ? withCutouts(given) : given;
  const entries = entriesOf(start, old, matches);
  const added = [...matches.keys()].filter((to) => matches[to] === undefined);
  const slots = inNewOrder(withoutGone(entries), added, start.loop);
  refuseTooManyFrames(slots.length);

  const shiftsOf = shiftFinder(
    fresh.flatMap((after, to): PosePair[] => {
      const before = old[matches[to] ?? -1];
      return before ? [[before, after]] : [];
    }),
  );
  const stepTo = ({ keyframe, before }: Entry, to = -1): Step => {
    const [frame, after] = [version.frames[to], fresh[to]];
    return before && frame && after
      ? followPose(keyframe, before, after, frame, shiftsOf([before, after]))
      : { keyframe, outcome: { art: 'own' } };
  };
  let { nextId } = start;
  const steps = slots.map((slot, index): Step => {
    if (slot.keyframe) return stepTo(slot, slot.to);
    const frame = version.frames[slot.to] as Frame;
    const [beside, other = beside] = neighboursOf(slots, index);
    const { keyframe, placement } =
      beside && other ? stepTo(modelOn(beside, other, frame.time), slot.to) : onItsOwn(frame, start);
    return { keyframe: { ...keyframe, id: nextId++ }, placement, outcome: { art: 'added' } };
  });

  const placed = moveArtistRects(
    { ...start, nextId, keyframes: steps.map(({ keyframe }) => keyframe) },
    steps.flatMap(({ keyframe: { id }, placement }) => (placement ? { ...placement, id } : [])),
  );
  const animation = setProperties(onSheet(placed, version.sheet), {
    loop: given.loop === looped ? loop : given.loop,
    origin: { ...version.origin, record: printRecord(version.record) },
  });
  return {
    animation: bakedAgain(animation),
    outcomes: steps.map(({ outcome }) => outcome),
    entries,
    hasShifted: added.length > 0 || old.length !== fresh.length,
  };
}

const isRecut = ({ keyframe, before }: Entry): boolean =>
  before !== undefined && !before.fingerprints.includes(fingerprintOfCut(keyframe));

/** The nearest keyframe from the source, and the next one on the other side, which at an end is the other end. */
function neighboursOf(slots: readonly (Entry | Added)[], index: number): (Entry | undefined)[] {
  const isKnown = (slot: Entry | Added): slot is Entry =>
    slot.keyframe !== undefined && slot.before !== undefined;
  const [earlier, later] = [slots.slice(0, index).filter(isKnown), slots.slice(index).filter(isKnown)];
  return earlier.length > 0 ? [earlier.at(-1), later[0] ?? earlier[0]] : [later[0], later.at(-1)];
}

const onItsOwn = (frame: Frame, { bakedFrom }: Animation): Omit<Step, 'outcome'> => ({
  keyframe: { ...frame, id: 0, cutout: bakedFrom && { ...rectOf(frame), left: 0, top: 0 } },
});

const moved = <Each extends Point>(place: Each, by: Point): Each => ({
  ...place,
  x: place.x + by.x,
  y: place.y + by.y,
});

function followPose(
  keyframe: Keyframe,
  before: RecordedPose,
  after: RecordedPose,
  frame: Frame,
  by: Shifts,
): Step {
  const origin = keyframe.pose ?? { x: 0, y: 0 };
  const mine = asInSource(keyframe);
  const onArt = { ...shifted(mine, by.art), pivot: mine.pivot };
  const { fields, ...said } = mergeMarks(before, mine, onArt, shifted(asInSource(frame), opposite(by.frame)));
  const pose = moved({ ...origin, id: after.id }, opposite(by.frame));
  const art = isSameArt(before, after) ? 'same' : isSameDrawing(before, after) ? 'repainted' : 'redrawn';

  // Where the top left of the new frame lies on the sheet, and the keyframe's cut in that frame.
  const corner = moved(frame, frame.pose ?? origin);
  const cut = moved(cutOf(keyframe), by.frame);
  const needed = art === 'same' || !hasArea(after.ink) ? cut : union(cut, after.ink);
  const rect: Rect = (keyframe.cutout && intersection(moved(needed, corner), frame)) ?? rectOf(frame);
  return {
    keyframe: { ...shifted({ ...mine, ...fields }, origin), pose },
    placement: { rect, shift: moved({ x: cut.x + corner.x, y: cut.y + corner.y }, opposite(rect)) },
    outcome: { ...said, art },
  };
}

function onSheet(animation: Animation, { path, ...size }: NewVersion['sheet']): Animation {
  const { bakedFrom, texturePath } = animation;
  const named = path && bakedFrom ? { ...animation, bakedFrom: { ...bakedFrom, path } } : animation;
  return isOnProduct(animation) ? named : setTexture(named, path ?? texturePath, size);
}
