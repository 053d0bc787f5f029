/** Input past these is refused before its memory is spent. docs/format.md states them. */
export const LIMITS = {
  xmlMegabytes: 32,
  keyframes: 200_000,
  xmlElements: 1_000_000,
  nesting: 64,
  imageSide: 16_384,
  imageMegabytes: 1_100,
  updateRate: 1_000,
  sheetPieces: 20_000,
  gridCells: 200_000,
} as const;
