// Every format that is read. No codec is imported here, so that menus and dialogs load none.
import { IMAGE_EXTENSIONS } from '../basics/paths';

interface ImportFormat {
  readonly label: string;
  readonly extensions: string[];
  /** Its files name separate image files. */
  readonly hasImages?: true;
}

const FORMATS = {
  ase: { label: 'Aseprite', extensions: ['aseprite', 'ase'] },
  json: { label: 'Aseprite, TexturePacker, Phaser, Pixi', extensions: ['json'], hasImages: true },
  starling: { label: 'Starling, Sparrow', extensions: ['xml'], hasImages: true },
  godot: { label: 'Godot SpriteFrames', extensions: ['tres', 'tscn'], hasImages: true },
  cocos: { label: 'Cocos2d', extensions: ['plist'], hasImages: true },
  libgdx: { label: 'libGDX, Spine', extensions: ['atlas', 'atlas.txt', 'pack'], hasImages: true },
  unity: { label: 'Unity', extensions: ['meta'], hasImages: true },
  gif: { label: 'GIF', extensions: ['gif'] },
  images: {
    label: 'PNG, BMP, JPEG, WebP',
    extensions: [...IMAGE_EXTENSIONS.filter((each) => each !== 'gif'), 'apng'],
  },
  csv: { label: 'CSV', extensions: ['csv', 'tsv', 'txt'] },
} satisfies Record<string, ImportFormat>;

export type ImportFormatId = keyof typeof FORMATS;

export const IMPORT_FORMATS: Record<ImportFormatId, ImportFormat> = FORMATS;

export const IMPORT_EXTENSIONS = Object.values(IMPORT_FORMATS).flatMap(({ extensions }) => extensions);

export const importFormatOf = (path: string): ImportFormatId | undefined =>
  (Object.keys(IMPORT_FORMATS) as ImportFormatId[]).find((id) =>
    IMPORT_FORMATS[id].extensions.some((extension) => path.toLowerCase().endsWith(`.${extension}`)),
  );
