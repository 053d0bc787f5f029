// Every format that is written, and what it can do. No codec is imported here, so that menus and dialogs load none.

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
  aseprite: { label: 'Aseprite JSON', extension: 'json', layout: 'atlas', carries: FEATURES },
  starling: { label: 'Starling XML', extension: 'xml', layout: 'atlas', carries: ['pivots'] },
  godot3: { label: 'Godot 3', extension: 'tres', layout: 'atlas', carries: FEATURES },
  godot4: { label: 'Godot 4', extension: 'tres', layout: 'atlas', carries: FEATURES },
  csv: { label: 'CSV', extension: 'csv', layout: 'table', carries: ['times', 'loop', 'pivots'] },
  review: { label: 'HTML', extension: 'html', layout: 'page', carries: FEATURES },
} as const satisfies Record<string, ExportFormat>;

export type ExportFormatId = keyof typeof EXPORT_FORMATS;

/** Pixels between the frames of an atlas. */
export const DEFAULT_PADDING = 2;

/** Whether an export of this many animations goes to one file. Otherwise it fills a folder. */
export function exportsOneFile(id: ExportFormatId, count: number): boolean {
  const { layout } = EXPORT_FORMATS[id];
  return layout === 'table' || layout === 'page' || (layout === 'movie' && count === 1);
}
