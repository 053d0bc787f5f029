/** The one meaning of "selected", for keyframes in every panel and for files in the library. */
export interface Selection<Id> {
  readonly ids: ReadonlySet<Id>;
  /** Where a Shift range starts. */
  readonly anchor?: Id;
}

export interface SelectionKeys {
  readonly range: boolean;
  readonly toggle: boolean;
}

export function selectionOf<Id>(ids: Iterable<Id> = []): Selection<Id> {
  const set = new Set(ids);
  return { ids: set, anchor: set.values().next().value };
}

/** What a click on `id` selects, among all the ids in `order`. */
export function selectByClick<Id>(
  selection: Selection<Id>,
  order: readonly Id[],
  id: Id,
  { range, toggle }: SelectionKeys,
): Selection<Id> {
  const { anchor } = selection;
  const from = anchor === undefined ? -1 : order.indexOf(anchor);
  if (range && from >= 0) {
    const to = order.indexOf(id);
    const span = order.slice(Math.min(from, to), Math.max(from, to) + 1);
    return { ids: new Set(toggle ? [...selection.ids, ...span] : span), anchor };
  }
  if (!toggle) return selectionOf([id]);
  const ids = new Set(selection.ids);
  if (!ids.delete(id)) ids.add(id);
  return { ids, anchor: id };
}

/** The place in `order` that the arrow keys go on from: the end of a range that is not its anchor. -1 with none. */
export function cursorOf<Id>({ ids, anchor }: Selection<Id>, order: readonly Id[]): number {
  const [first, last] = [order.findIndex((id) => ids.has(id)), order.findLastIndex((id) => ids.has(id))];
  const anchored = anchor !== undefined && ids.has(anchor) ? order.indexOf(anchor) : -1;
  if (anchored < 0) return first;
  if (last - first + 1 > ids.size) return anchored;
  return anchored === first ? last : first;
}
