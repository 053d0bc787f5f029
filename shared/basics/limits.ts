/** Input past these is refused before its memory is spent. docs/format.md states them. */
export const LIMITS = {
  xmlMegabytes: 32,
  keyframes: 200_000,
  /** The boxes, points and events of one imported file, over all its frames. */
  importedMarks: 200_000,
  importedAnimations: 10_000,
  /** The pixels that an import may draw: this many, or so many for each byte of its files. */
  importedPixels: 40_000_000,
  importedPixelsPerByte: 100,
  xmlElements: 1_000_000,
  nesting: 64,
  imageSide: 16_384,
  imageMegabytes: 1_100,
  /** For the pixels of any image but a PNG of up to 8 bits a channel, or a GIF. It is the decoder's own. */
  decodedMegabytes: 512,
  updateRate: 1_000,
  sheetPieces: 20_000,
  gridCells: 200_000,
  /** A project that goes past one of these is listed in part. */
  projectEntries: 100_000,
  projectFolders: 5_000,
  projectXmlFiles: 10_000,
  projectSeconds: 10,
  sourceMegabytes: 8,
  /** What a longer animation was placed on is noted in the data folder, and not in `keyreel.json`. */
  recordedKeyframes: 2_000,
  keptSheetsMegabytes: 512,
  /** Any speed, distance, time or damage of a character. */
  characterValue: 1_000_000,
  moves: 200,
  /** One more ends the oldest. */
  effectsAtOnce: 8,
  soundMegabytes: 16,
  /** For one sound, as 32-bit samples at `soundRate` or at its own rate if that is higher. */
  decodedSoundMegabytes: 64,
  soundRate: 48_000,
  /** For the decoded sounds of the preview, and again for those of the stage. */
  keptSoundsMegabytes: 256,
  /** One more stops the oldest. */
  voices: 16,
  playedUpdates: 200_000,
  playedEventsMegabytes: 64,
} as const;
