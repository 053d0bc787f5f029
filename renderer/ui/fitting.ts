// Keeps a row of controls on one line. It measures only when told of a change in size, so it never forces a layout.
import { useEffect, type RefObject } from 'react';

/** Such a child takes what the others leave, down to its `min-width`. */
const isFlexible = (style: CSSStyleDeclaration): boolean =>
  style.flexGrow !== '0' || style.textOverflow === 'ellipsis';

const pixels = (length: string): number => parseFloat(length) || 0;

function widthOf(child: HTMLElement, gap: number): number {
  const style = getComputedStyle(child);
  if (style.display === 'none') return 0;
  const own = isFlexible(style)
    ? Math.max(pixels(style.minWidth), pixels(style.paddingLeft) + pixels(style.paddingRight))
    : child.getBoundingClientRect().width;
  return own + pixels(style.marginLeft) + pixels(style.marginRight) + gap;
}

const childrenOf = (row: HTMLElement) => [...row.children] as HTMLElement[];

/** What is moved out keeps its size unseen, so one pass is enough in either direction. */
function fit(row: HTMLElement): void {
  const style = getComputedStyle(row);
  const gap = pixels(style.columnGap);
  const room =
    row.getBoundingClientRect().width - pixels(style.paddingLeft) - pixels(style.paddingRight) + gap;
  const children = childrenOf(row).map((element) => ({ element, width: widthOf(element, gap) }));
  const more = children.find(({ element }) => element.classList.contains('more-button'));
  // Of two that are equally spare, the later goes first.
  const spares = children
    .filter(({ element }) => element.dataset.spare)
    .reverse()
    .sort((a, b) => Number(a.element.dataset.spare) - Number(b.element.dataset.spare));

  let needed = children.reduce((sum, child) => sum + (child === more ? 0 : child.width), 0);
  const overflows = needed > room + 0.5 && spares.length > 0;
  if (overflows) needed += more?.width ?? 0;
  row.toggleAttribute('data-overflows', overflows);
  for (const { element, width } of spares) {
    if (element.toggleAttribute('data-moved', needed > room + 0.5)) needed -= width;
  }
}

/** Marks the row's `Spare` children with `data-moved`, as many as have no room. */
export function useFitting(ref: RefObject<HTMLElement | null>, isOn = true): void {
  useEffect(() => {
    const row = ref.current;
    if (!row || !isOn) return undefined;
    const sizes = new ResizeObserver(() => fit(row));
    const watch = () => {
      sizes.disconnect();
      for (const element of [row, ...row.querySelectorAll(':scope > :is(.spare, .button, .command-switch)')])
        sizes.observe(element);
    };
    const members = new MutationObserver(watch);
    members.observe(row, { childList: true });
    watch();
    return () => {
      sizes.disconnect();
      members.disconnect();
      for (const child of childrenOf(row)) child.removeAttribute('data-moved');
    };
  }, [ref, isOn]);
}
