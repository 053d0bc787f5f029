// Every format and what it can do. No codec is imported here, so that menus and dialogs load none.
import { IMAGE_EXTENSIONS } from '../basics/paths';

/** What an animation may hold besides its pictures. */
export const FEATURES = [
  'times',
  'loop',
  'pivots',
  'boxes',
  'points',
  'events',
  'motion',
  'cancels',
] as const;
export type Feature = (typeof FEATURES)[number];

export interface ExportFormat {
  readonly label: string;
  readonly extension: string;
  /** A file an animation, a file a frame, a packed sheet for a folder, one table with no pixels, or one page. */
  readonly layout: 'movie' | 'frames' | 'atlas' | 'table' | 'page';
  readonly carries: readonly Feature[];
}

export const EXPORT_FORMATS = {
  gif: { label: 'GIF', extension: 'gif', layout: 'movie', carries: ['times', 'loop'] },
  apng: { label: 'APNG', extension: 'png', layout: 'movie', carries: ['times', 'loop'] },
  png: { label: 'PNG', extension: 'png', layout: 'frames', carries: [] },
  sheet: { label: 'Animation XML', extension: 'xml', layout: 'atlas', carries: FEATURES },
  aseprite: {
    label: 'Aseprite JSON',
    extension: 'json',
    layout: 'atlas',
    carries: ['times', 'loop', 'pivots', 'boxes'],
  },
  starling: { label: 'Starling XML', extension: 'xml', layout: 'atlas', carries: ['pivots'] },
  godot3: { label: 'Godot 3', extension: 'tres', layout: 'atlas', carries: ['times', 'loop'] },
  godot4: { label: 'Godot 4', extension: 'tres', layout: 'atlas', carries: ['times', 'loop'] },
  csv: { label: 'CSV', extension: 'csv', layout: 'table', carries: ['times', 'loop', 'pivots'] },
  review: { label: 'HTML', extension: 'html', layout: 'page', carries: FEATURES },
} as const satisfies Record<string, ExportFormat>;

export type ExportFormatId = keyof typeof EXPORT_FORMATS;

/** Pixels between the frames of an atlas. */
export const DEFAULT_PADDING = 2;

export const IMPORT_FORMATS = {
  ase: { label: 'Aseprite', extensions: ['aseprite', 'ase'] },
  json: { label: 'Aseprite, TexturePacker, Phaser, Pixi', extensions: ['json'] },
  starling: { label: 'Starling, Sparrow', extensions: ['xml'] },
  godot: { label: 'Godot SpriteFrames', extensions: ['tres'] },
  gif: { label: 'GIF', extensions: ['gif'] },
  images: { label: 'PNG, BMP, JPEG, WebP', extensions: IMAGE_EXTENSIONS.filter((each) => each !== 'gif') },
  csv: { label: 'CSV', extensions: ['csv', 'tsv', 'txt'] },
} satisfies Record<string, { label: string; extensions: string[] }>;

export type ImportFormatId = keyof typeof IMPORT_FORMATS;

export const IMPORT_EXTENSIONS = Object.values(IMPORT_FORMATS).flatMap(({ extensions }) => extensions);

export const importFormatOf = (path: string): ImportFormatId | undefined =>
  (Object.keys(IMPORT_FORMATS) as ImportFormatId[]).find((id) =>
    IMPORT_FORMATS[id].extensions.some((extension) => path.toLowerCase().endsWith(`.${extension}`)),
  );

/** Whether an export of this many animations goes to one file. Otherwise it fills a folder. */
export function exportsOneFile(id: ExportFormatId, count: number): boolean {
  const { layout } = EXPORT_FORMATS[id];
  return layout === 'table' || layout === 'page' || (layout === 'movie' && count === 1);
}
