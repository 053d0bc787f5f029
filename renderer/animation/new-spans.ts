// What a span is at first, so that nothing has to be typed.
import { pick } from '#shared/animation/edits';
import {
  findMark,
  MOTION,
  putMarks,
  type MarkOfKind,
  type MarkRef,
  type SpanKind,
} from '#shared/animation/marks';
import { isHitBox, isHurtBox } from '#shared/animation/marks-defaults';
import type { Animation, Box, Frame, Keyframe } from '#shared/animation/model';
import type { SpanLane } from '#shared/animation/spans';
import type { Point, Rect } from '#shared/basics/geometry';
import { leastBy } from '#shared/basics/least-by';
import { DIRECTIONS, filesIn, looksOf, moveNamed } from '#shared/character/model';
import { POINTING } from '#shared/character/rules/facing';
import type { Edit } from '#shared/editing/animation-document';
import type { Cast } from '#shared/project/cast';
import { wholeOf } from '#shared/sheet/ink';
import { artIn } from '../canvas/art-thumbnail';
import type { Editor } from '../core/editor';
import { activeSnapshot } from './active';
import { activePicture } from './art';
import { activeCast } from './cast';

const USUAL_TRAVEL = 16;

const fileOf = ({ members }: Cast, { layout }: Animation): string | undefined =>
  [...members].find(([, { animation }]) => animation.layout === layout)?.[0];

/** The way that an animation's art faces. */
function forwardOf(cast: Cast, animation: Animation): Point {
  const [file, looks] = [fileOf(cast, animation), looksOf(cast.character)];
  const direction = DIRECTIONS.find(
    (each) => file !== undefined && looks.some((look) => look[each] === file),
  );
  return POINTING[direction ?? (cast.character.facesLeft ? 'left' : 'right')];
}

/** The move that follows this animation's in a combo. */
function nextMoveOf(cast: Cast, animation: Animation): string | undefined {
  const [file = '', { moves }] = [fileOf(cast, animation), cast.character];
  const own = moves.find(({ look, leadsInto }) => [look, leadsInto].flatMap(filesIn).includes(file));
  return own && moves.find(({ follows }) => follows !== undefined && moveNamed(moves, follows) === own)?.name;
}

/** Half as large as the art, and reaching a little beyond its front. */
function inFrontOf({ x, y, width, height }: Rect, forward: Point): Rect {
  const [across, down] = [Math.ceil(width / 2), Math.ceil(height / 2)];
  return {
    x: Math.round(x + (width - across) / 2 + forward.x * width * 0.375),
    y: Math.round(y + (height - down) / 2 + forward.y * height * 0.375),
    width: across,
    height: down,
  };
}

function firstFree(stem: string, frames: readonly Frame[]): string {
  const taken = new Set(frames.flatMap(({ boxes = [] }) => boxes.map(({ name }) => name)));
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem}${number}`;
  return name;
}

function refFor(
  lane: SpanLane,
  cast: Cast,
  animation: Animation,
  chosen: readonly Keyframe[],
): MarkRef<SpanKind> {
  const free = (kind: SpanKind, names: readonly string[]) =>
    names.map((name) => ({ kind, name, nth: 0 })).find((ref) => !chosen.some((each) => findMark(each, ref)));
  const { keyframes } = animation;
  if (lane === 'motion') return MOTION;
  if (lane === 'hurt') return { kind: 'boxes', name: firstFree('hurt', chosen), nth: 0 };
  if (lane === 'cancel') {
    const names = [nextMoveOf(cast, animation) ?? '', '', ...cast.character.moves.map(({ name }) => name)];
    return free('cancels', names) ?? { kind: 'cancels', name: '', nth: 0 };
  }
  // Beside a hit it is the same blow. Anywhere else it needs a name of its own, or it could not hit again.
  const ids = new Set(chosen.map(({ id }) => id));
  const isChosen = (place: number) => ids.has(keyframes[place]?.id ?? -1);
  const beside = keyframes.filter((_, place) => isChosen(place - 1) || isChosen(place + 1));
  const names = beside.flatMap(({ boxes = [] }) => boxes.filter(isHitBox).map(({ name }) => name));
  return free('boxes', names) ?? { kind: 'boxes', name: firstFree('hit', keyframes), nth: 0 };
}

function nearestBox(
  { keyframes }: Animation,
  to: Keyframe,
  isWanted: (box: Box) => boolean,
): Box | undefined {
  const place = keyframes.indexOf(to);
  const found = keyframes.flatMap(({ boxes = [] }, index) =>
    boxes.filter(isWanted).map((box) => ({ box, index })),
  );
  return leastBy(found, ({ index }) => Math.abs(index - place))?.box;
}

/** A new span for the selected keyframes: the mark that it is of, and the edit that puts it there. */
export function newSpan(editor: Editor, lane: SpanLane): { ref: MarkRef<SpanKind>; put: Edit } | undefined {
  const [cast, snapshot] = [activeCast(editor.state), activeSnapshot(editor.state)];
  if (!snapshot) return undefined;
  const { content, selection } = snapshot;
  const ref = refFor(lane, cast, content, pick(content, selection.ids));
  const { name } = ref;

  const markFor = (animation: Animation, first: Keyframe): MarkOfKind[SpanKind] => {
    if (lane === 'cancel') return { into: name };
    const forward = forwardOf(activeCast(editor.state), animation);
    if (lane === 'motion') return { x: forward.x * USUAL_TRAVEL, y: forward.y * USUAL_TRAVEL };
    const picture = animation.texturePath === content.texturePath && activePicture(editor, first);
    const art = (picture && artIn(picture)) || wholeOf(first);
    const same = nearestBox(animation, first, (box) => box.name === name);
    return same ?? { name, ...(isHurtBox(ref) ? art : inFrontOf(art, forward)) };
  };
  const put: Edit = (animation, ids) => {
    const [first] = pick(animation, ids);
    return first ? putMarks(animation, ids, [{ ref, mark: markFor(animation, first) }]) : animation;
  };
  return { ref, put };
}
