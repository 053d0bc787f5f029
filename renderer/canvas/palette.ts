const TOKENS = [
  'stage',
  'surface',
  'raised',
  'line',
  'text',
  'muted',
  'accent',
  'accent-soft',
  'on-accent',
  'checker-a',
  'checker-b',
  'aside',
  'outline',
  'playhead',
  'warning',
  'danger',
  'font',
] as const;

/** The design tokens, for canvases. */
export type Palette = Record<(typeof TOKENS)[number], string>;

export function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(TOKENS.map((token) => [token, style.getPropertyValue(`--${token}`)])) as Palette;
}
