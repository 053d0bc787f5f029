// Choosing sprites, and naming the move that they are.
import type { Point, Rect } from '#shared/basics/geometry';
import { withMoves, type Move } from '#shared/sheet/map/moves';
import { neighborOf } from '#shared/sheet/map/picking';
import type { Editor } from '../../core/editor';
import { changeMap } from './map-document';
import { cursorOf, doubtsIn, layoutOf, movesIn, pickedMove, picksOf } from './seen';
import { slicing } from './state';

/** Stores the name that was typed for the picks, before they change. */
export function keepName(editor: Editor): void {
  const { state } = editor;
  const [{ typed }, sprites, move] = [slicing.of(state), picksOf(state), pickedMove(state)];
  if (typed === undefined) return;
  slicing.set(editor, { typed: undefined, picked: sprites });
  if (typed.trim() === (move?.name ?? '').trim() || sprites.length === 0) return;
  changeMap(editor, 'step.nameMove', (map) =>
    withMoves(map, layoutOf(state), [{ ...move, sprites, name: typed }]),
  );
}

/** Other sprites, and so another move. */
export function pick(editor: Editor, picked: readonly Rect[]): void {
  keepName(editor);
  slicing.set(editor, { picked, cursor: undefined, asksForName: false });
}

/** More sprites of the same move, which keeps its name. One that is picked already is put back. */
export function pickToo(editor: Editor, sprites: readonly Rect[]): void {
  const picks = picksOf(editor.state);
  const [isPicked, isGiven] = [new Set(picks), new Set(sprites)];
  const added = sprites.filter((sprite) => !isPicked.has(sprite));
  slicing.set(editor, {
    typed: slicing.of(editor.state).typed ?? pickedMove(editor.state)?.name,
    picked: added.length > 0 ? [...picks, ...added] : picks.filter((sprite) => !isGiven.has(sprite)),
  });
}

/** Gives the keyboard to the name of the picked sprites. */
export const askForName = (editor: Editor): void => slicing.set(editor, { side: 'moves', asksForName: true });

/** The listed move above or below the picked one. */
export function pickNextMove(editor: Editor, step: 1 | -1): void {
  const [moves, picked] = [movesIn(editor.state), pickedMove(editor.state)];
  const next = moves[(picked ? moves.indexOf(picked) : -1) + step];
  if (next) pick(editor, next.sprites);
  askForName(editor);
}

/** A column of names from a spreadsheet fills the list downwards. */
export function nameMovesFrom(editor: Editor, first: Move, names: readonly string[]): void {
  const { state } = editor;
  const listed = movesIn(state);
  const moves = [first, ...listed.slice(listed.indexOf(first) + 1)].slice(0, names.length);
  const named = moves.map((move, index) => ({ ...move, name: names[index] }));
  slicing.set(editor, { typed: undefined });
  changeMap(editor, 'step.nameMove', (map) => withMoves(map, layoutOf(state), named));
}

export function toggleSkipped(editor: Editor, { sprites }: Move): void {
  keepName(editor);
  const { state } = editor;
  const move = movesIn(state).find((each) => each.sprites[0] === sprites[0]);
  if (!move) return;
  slicing.set(editor, { picked: picksOf(state) });
  changeMap(editor, move.isSkipped ? 'step.includeMove' : 'step.skipMove', (map) =>
    withMoves(map, layoutOf(state), [{ ...move, isSkipped: !move.isSkipped }]),
  );
}

/** An arrow key moves the cursor alone. With Shift, the sprites passed are picked too. */
export function walk(editor: Editor, direction: Point, picks: boolean): void {
  const { state } = editor;
  const [layout, cursor] = [layoutOf(state), cursorOf(state)];
  const next = cursor ? neighborOf(layout, cursor, direction) : (picksOf(state)[0] ?? layout.sprites[0]);
  if (!next) return;
  // A run that starts away from the picks is a new move.
  if (picks && !(cursor && picksOf(state).includes(cursor))) pick(editor, [cursor ?? next]);
  if (picks && !picksOf(editor.state).includes(next)) pickToo(editor, [next]);
  slicing.set(editor, { cursor: next });
}

/** The one after the picks, and after the last the first. */
export function pickNextDoubt(editor: Editor): void {
  const { state } = editor;
  const [{ sprites }, doubts, picks] = [layoutOf(state), new Set(doubtsIn(state)), picksOf(state)];
  const from = picks.length === 1 && picks[0] ? sprites.indexOf(picks[0]) + 1 : 0;
  const next = [...sprites.slice(from), ...sprites].find((sprite) => doubts.has(sprite));
  if (!next) return;
  pick(editor, [next]);
  slicing.set(editor, { cursor: next });
}
