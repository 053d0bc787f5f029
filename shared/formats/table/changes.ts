import type { Animation, Keyframe } from '../../animation/model';
import type { Message } from '../../locales/message';
import { FRAME_COLUMNS, frameCells, HEADINGS } from './columns';

const EMPTY_CELL = '–';

/** What a table does to an animation, in the table's own terms. Keyframes are numbered as they will be. */
export function describeChanges(before: Animation, after: Animation): Message[] {
  const former = new Map(before.keyframes.map((keyframe) => [keyframe.id, keyframe]));
  const staying = after.keyframes.filter(({ id }) => former.has(id)).length;
  const [added, removed] = [after.keyframes.length - staying, former.size - staying];
  const changes: Message[] = [];

  for (const [column, from, to] of [
    [HEADINGS.name, before.name, after.name],
    [HEADINGS.loop, String(before.loop), String(after.loop)],
    [HEADINGS.sheet, before.texturePath, after.texturePath],
  ] as const) {
    if (from !== to) changes.push({ key: 'change.property', params: { column, from, to } });
  }
  if (removed > 0) changes.push({ key: 'change.removed', params: { count: removed } });
  if (added > 0) changes.push({ key: 'change.added', params: { count: added } });
  if (isReordered(before, after)) changes.push({ key: 'change.reordered' });
  return changes.concat(
    after.keyframes.flatMap((keyframe, index) =>
      changedCells(former.get(keyframe.id) ?? keyframe, keyframe, index + 1),
    ),
  );
}

export function isReordered(before: Animation, after: Animation): boolean {
  const former = new Map(before.keyframes.map(({ id }, index) => [id, index]));
  const places = after.keyframes.flatMap(({ id }) => former.get(id) ?? []);
  return places.some((place, index) => place < (places[index - 1] ?? 0));
}

function changedCells(before: Keyframe, after: Keyframe, number: number): Message[] {
  if (before === after) return [];
  const [old, next] = [frameCells(before, FRAME_COLUMNS), frameCells(after, FRAME_COLUMNS)];
  return FRAME_COLUMNS.flatMap((column, at): Message[] => {
    const [from, to] = [old[at] || EMPTY_CELL, next[at] || EMPTY_CELL];
    return from === to
      ? []
      : [{ key: 'change.cell', params: { number, column: HEADINGS[column], from, to } }];
  });
}
