// What a span is at first, so that nothing has to be typed.
import { boxesNamed } from '#shared/animation/blows';
import { pick, type Ids } from '#shared/animation/edits';
import { findMark, MOTION, type Marked, type SpanKind } from '#shared/animation/marks';
import { isHitBox } from '#shared/animation/marks-defaults';
import type { Animation, Box, Frame, Keyframe } from '#shared/animation/model';
import type { SpanLane } from '#shared/animation/spans';
import { wholeOf, type Point, type Rect } from '#shared/basics/geometry';
import { leastBy } from '#shared/basics/least-by';
import { fileNameOf } from '#shared/basics/paths';
import { DIRECTIONS, filesIn, looksOf, moveNamed, type Character } from '#shared/character/model';
import { POINTING } from '#shared/character/rules/facing';
import { artIn } from '../canvas/art-thumbnail';
import type { Editor } from '../core/editor';
import { activeDocument, activeSnapshot, selectedKeyframes } from './active';
import { activePicture } from './art';
import { activeCast, startingHurtBox } from './cast';

const USUAL_TRAVEL = 16;

/** The way that a file's art faces. */
function forwardOf(character: Character, file: string): Point {
  const direction = DIRECTIONS.find((each) => looksOf(character).some((look) => look[each] === file));
  return POINTING[direction ?? (character.facesLeft ? 'left' : 'right')];
}

/** The moves that a file's could be cancelled into, the likeliest first: the next of its combo, or else anything. */
function cancelsFor({ moves }: Character, file: string): string[] {
  const own = moves.find(({ look, leadsInto }) => [look, leadsInto].flatMap(filesIn).includes(file));
  const next = moves.filter(
    ({ follows }) => own && follows !== undefined && moveNamed(moves, follows) === own,
  );
  return [...next.map(({ name }) => name), '', ...moves.map(({ name }) => name)];
}

/** Half as large as the art, with its middle on the art's front edge. */
function inFrontOf({ x, y, width, height }: Rect, forward: Point): Rect {
  const [across, down] = [Math.ceil(width / 2), Math.ceil(height / 2)];
  return {
    x: Math.round(x + (width - across) / 2 + (forward.x * width) / 2),
    y: Math.round(y + (height - down) / 2 + (forward.y * height) / 2),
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

const freeRef = (kind: SpanKind, names: readonly string[], frames: readonly Frame[]) =>
  names.map((name) => ({ kind, name, nth: 0 })).find((ref) => !frames.some((frame) => findMark(frame, ref)));

/** Beside a hit it is the same blow. Anywhere else it needs a name of its own, or it could not hit again. */
function hitNameFor(animation: Animation, ids: Ids): string {
  const { keyframes } = animation;
  const isChosen = (place: number) => ids.has(keyframes[place]?.id ?? -1);
  const beside = keyframes.filter((_, place) => isChosen(place - 1) || isChosen(place + 1));
  const names = beside.flatMap(({ boxes = [] }) => boxes.filter(isHitBox).map(({ name }) => name));
  return freeRef('boxes', names, pick(animation, ids))?.name ?? firstFree('hit', keyframes);
}

function nearestBox({ keyframes }: Animation, to: Keyframe, name: string): Box | undefined {
  const place = keyframes.indexOf(to);
  const found = keyframes.flatMap((keyframe, index) =>
    boxesNamed([keyframe], name).map((box) => ({ box, index })),
  );
  return leastBy(found, ({ index }) => Math.abs(index - place))?.box;
}

/** The mark of a new span on the selected keyframes. */
export function newSpanMark(editor: Editor, lane: SpanLane): Marked<SpanKind> | undefined {
  const { state } = editor;
  const [snapshot, chosen] = [activeSnapshot(state), selectedKeyframes(state)];
  const [first] = chosen;
  if (!snapshot || !first) return undefined;
  const [{ character }, file] = [activeCast(state), fileNameOf(activeDocument(state)?.path ?? '')];
  const forward = forwardOf(character, file);
  if (lane === 'motion')
    return { ref: MOTION, mark: { x: forward.x * USUAL_TRAVEL, y: forward.y * USUAL_TRAVEL } };
  if (lane === 'cancel') {
    const ref = freeRef('cancels', cancelsFor(character, file), chosen);
    return ref && { ref, mark: { into: ref.name } };
  }
  const { content, selection } = snapshot;
  const name = lane === 'hit' ? hitNameFor(content, selection.ids) : firstFree('hurt', chosen);
  const picture = activePicture(editor, first);
  const art = (picture && artIn(picture)) ?? wholeOf(first);
  const fresh = { name, ...(lane === 'hit' ? inFrontOf(art, forward) : startingHurtBox(editor, first)) };
  return { ref: { kind: 'boxes', name, nth: 0 }, mark: nearestBox(content, first, name) ?? fresh };
}
