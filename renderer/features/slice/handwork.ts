// Fixing the cut by hand. Each is one undo step of the sprite map, and leaves its result picked.
import { intersection, union, wholeOf, type Rect } from '#shared/basics/geometry';
import { parseWhole } from '#shared/editing/typed-values';
import type { MessageKey } from '#shared/locales/message';
import {
  bringingBack,
  drawing,
  ignoring,
  keeping,
  merging,
  replacing,
  type MapEdit,
} from '#shared/sheet/map/edits';
import { splitEvery, withMoves } from '#shared/sheet/map/moves';
import { BLANK_MAP, type SpriteMap } from '#shared/sheet/map/sprite-map';
import type { Editor } from '../../core/editor';
import { focusPanel } from '../../core/focus';
import { runJob } from '../../core/jobs';
import { notify } from '../../core/notices';
import type { EditorState } from '../../core/state';
import { askFor } from '../../ui/ask';
import { changeMap } from './map-document';
import { keepName, pickNextDoubt } from './picks';
import { backgroundOf, cursorOf, doubtsIn, layoutOf, picksOf } from './seen';
import { slicing } from './state';

function changeByHand(editor: Editor, label: MessageKey, edit: MapEdit, picked: readonly Rect[]): void {
  keepName(editor);
  changeMap(editor, label, (map) => edit(map, layoutOf(editor.state)));
  slicing.set(editor, { picked, cursor: picked[0] });
  // Their name field has gone, and may have had the keyboard.
  if (picked.length === 0) focusPanel(editor, 'sheet');
}

/** What a key acts on: the picks, unless the cursor has been moved off them. */
export function targetsOf(state: EditorState): readonly Rect[] {
  const [cursor, picks] = [cursorOf(state), picksOf(state)];
  return cursor && !picks.includes(cursor) ? [cursor] : picks;
}

export const soleTarget = (state: EditorState): Rect | undefined =>
  targetsOf(state).length === 1 ? targetsOf(state)[0] : undefined;

/** The part of a rectangle that lies on the sheet. */
export function onSheet(state: EditorState, rect: Rect): Rect | undefined {
  const { reading } = slicing.of(state);
  return reading && intersection(rect, wholeOf(reading.size));
}

/** Several targets, or else the one and the next of its group. */
export function partsToMerge(state: EditorState): readonly Rect[] {
  const sole = soleTarget(state);
  if (!sole) return targetsOf(state);
  const group = layoutOf(state).groups.find((sprites) => sprites.includes(sole)) ?? [];
  return group.slice(group.indexOf(sole)).slice(0, 2);
}

export function merge(editor: Editor, parts: readonly Rect[]): void {
  if (parts.length > 1) changeByHand(editor, 'command.mergeSprites', merging(parts), [parts.reduce(union)]);
}

export async function split(editor: Editor, sprite: Rect | undefined): Promise<void> {
  if (!sprite) return;
  const request = { image: slicing.of(editor.state).image, ...backgroundOf(editor.state), sprite };
  const halves = await runJob(editor, 'slice.splitting', (job) =>
    editor.call('splitInImage', { job, ...request }),
  );
  if (!halves || !layoutOf(editor.state).sprites.includes(sprite)) return;
  if (halves.length < 2) return notify(editor, { key: 'slice.cannotSplit' });
  changeByHand(editor, 'command.splitSprite', replacing([sprite], halves), halves);
}

export const remove = (editor: Editor, sprites: readonly Rect[]): void =>
  changeByHand(editor, 'step.removeSprites', replacing(sprites, []), []);

export function resize(editor: Editor, sprite: Rect, to: Rect): void {
  const resized = onSheet(editor.state, to);
  if (resized) changeByHand(editor, 'step.resizeSprite', replacing([sprite], [resized]), [resized]);
}

export function draw(editor: Editor, area: Rect): void {
  const sprite = onSheet(editor.state, area);
  if (sprite) changeByHand(editor, 'command.addSprite', drawing(sprite), [sprite]);
}

export function setAside(editor: Editor, area: Rect): void {
  const region = onSheet(editor.state, area);
  if (region) changeByHand(editor, 'command.setAside', ignoring(region), []);
}

export const bringBack = (editor: Editor, area: Rect): void =>
  changeByHand(editor, 'slice.bringBack', bringingBack(area), [area]);

export const doubtfulTargets = (state: EditorState): Rect[] =>
  doubtsIn(state).filter((sprite) => targetsOf(state).includes(sprite));

/** Takes their marks off, and goes on to the next. */
export function keepDoubtful(editor: Editor): void {
  const sprites = doubtfulTargets(editor.state);
  changeByHand(editor, 'command.keepSprite', keeping(sprites), sprites.slice(-1));
  pickNextDoubt(editor);
}

export async function splitPicksEvery(editor: Editor): Promise<void> {
  const { translate } = editor;
  const sprites = picksOf(editor.state);
  const most = sprites.length;
  const count = await askFor(editor, {
    title: translate('slice.splitEveryTitle', { count: most }),
    label: translate('slice.framesEach'),
    action: translate('command.splitSprite'),
    offers: [...Array(16).keys()].filter((each) => each > 1 && each < most && most % each === 0).map(String),
    parse: (text) => parseWhole(text, 1, most),
  });
  if (count === undefined) return;
  const moves = splitEvery(sprites, count);
  changeByHand(
    editor,
    'step.splitEvery',
    (map, layout) => withMoves(map, layout, moves),
    sprites.slice(0, count),
  );
}

/** Another cut or grouping has other moves, so the first of them is picked. */
export function recut(editor: Editor, choices: Partial<SpriteMap>): void {
  keepName(editor);
  changeMap(editor, 'step.changeCut', (map) => ({ ...map, ...choices }));
  slicing.set(editor, { picked: undefined, cursor: undefined });
}

export function startOver(editor: Editor): void {
  changeMap(editor, 'command.resetSprites', () => BLANK_MAP);
  slicing.set(editor, { picked: undefined, cursor: undefined, typed: undefined });
}
