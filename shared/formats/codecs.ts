// The code behind each entry of the list. Tables and loose images need no more than their own file.
import { writeApng } from './apng';
import { readAse } from './aseprite/read-ase';
import { writeAsepriteJson } from './aseprite/write-json';
import { readAtlasJson } from './atlas-json';
import { readCocos } from './cocos/read';
import type { Writer } from './drawn';
import { writeGif } from './gif/write';
import { readSpriteFrames } from './godot/read';
import { writeGodot3, writeGodot4 } from './godot/write';
import type { ExportFormatId } from './export-list';
import type { ImportFormatId } from './import-list';
import { readLibgdx } from './libgdx';
import { writePackedSheet } from './packed-sheet';
import { writePngFrames } from './png-frames';
import type { Reader } from './source';
import { readStarling } from './starling/read';
import { writeStarling } from './starling/write';
import { readUnityMeta } from './unity';

export const READERS: Record<Exclude<ImportFormatId, 'csv' | 'images' | 'gif'>, Reader> = {
  ase: { takes: 'bytes', read: readAse },
  json: { takes: 'text', read: readAtlasJson },
  starling: { takes: 'text', read: readStarling },
  godot: { takes: 'text', read: readSpriteFrames },
  cocos: { takes: 'bytes', read: readCocos },
  libgdx: { takes: 'text', read: readLibgdx },
  unity: { takes: 'text', read: readUnityMeta },
};

export const WRITERS: Record<Exclude<ExportFormatId, 'csv' | 'review'>, Writer> = {
  gif: writeGif,
  apng: writeApng,
  png: writePngFrames,
  sheet: writePackedSheet,
  aseprite: writeAsepriteJson,
  starling: writeStarling,
  godot3: writeGodot3,
  godot4: writeGodot4,
};
