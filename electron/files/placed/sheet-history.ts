import type { Rect } from '#shared/basics/geometry';
import { remembered } from '#shared/basics/remembered';
import { entriesFor, isRecordOf, type Comparison, type Placed } from '#shared/project/placed';
import { unlessUnreadable } from '../image-library';
import { shortChecksum } from './checksums';
import { latestFirst, listKeptSheets, touch, type KeptSheet } from './kept-sheets';
import { Picture } from './picture';

/** A keyframe whose own picture is not kept is looked for on this many other versions of its sheet. */
const MOST_STAND_INS = 8;

/** A sheet as it is now, beside what is kept of its earlier versions. It holds pixels, so one serves one job. */
export class SheetHistory {
  private readonly pictures = new Map<string, Promise<Picture | undefined>>();
  private standIns: Promise<KeptSheet[]> | undefined;

  private constructor(
    readonly image: string,
    /** Undefined for an image that cannot be read, as while it is being written. */
    readonly present: Picture | undefined,
    private readonly kept: readonly KeptSheet[],
  ) {}

  static async of(image: string): Promise<SheetHistory> {
    const kept = await listKeptSheets();
    return new SheetHistory(image, await Picture.read(image, kept).catch(unlessUnreadable), kept);
  }

  /** What each keyframe was placed on, as far as the record says. */
  async recall(frames: readonly Rect[], record: readonly Placed[]): Promise<(Placed | undefined)[]> {
    const entries = entriesFor(frames, record);
    if (frames.length !== record.length || isRecordOf(frames, record)) return entries;
    // Keyframes that traded places along with their art look, by their rectangles, as if only their order changed.
    for (const [index, frame] of frames.entries()) {
      const [own, entry] = [record[index], entries[index]];
      if (own && entry && entry !== own && (await this.shows(frame, await this.artOf(own))))
        entries[index] = this.present?.place(frame, own.isAssumed);
    }
    return entries;
  }

  async hasChanged(placed: Placed): Promise<boolean> {
    return placed.picture !== this.present?.checksum && !(await this.shows(placed, await this.artOf(placed)));
  }

  async compare(placed: Placed): Promise<Comparison> {
    const isChanged = await this.hasChanged(placed);
    return { isChanged, before: isChanged ? await this.imageWith(placed) : undefined };
  }

  /** The entry for the same keyframe on the present picture, unless its art has changed. */
  async brought(placed: Placed): Promise<Placed> {
    if (!this.present || (await this.hasChanged(placed))) return placed;
    return { ...placed, picture: this.present.checksum };
  }

  /** Undefined if the entry does not say, and its picture is not kept. */
  async artOf(placed: Placed): Promise<string | undefined> {
    if (placed.art) return placed.art;
    if (placed.picture === this.present?.checksum) return this.present.artIn(placed);
    const copy = this.copyOf(placed);
    return copy && (await this.open(copy))?.artIn(placed);
  }

  /** Whether that other image has the keyframe's art in its place. */
  async isOn(picture: Picture, placed: Placed): Promise<boolean> {
    return (
      placed.picture === picture.checksum || (await picture.artIn(placed)) === (await this.artOf(placed))
    );
  }

  private async shows(rect: Rect, art: string | undefined): Promise<boolean> {
    return art !== undefined && (await this.present?.artIn(rect)) === art;
  }

  private async imageWith(placed: Placed): Promise<string | undefined> {
    const own = this.copyOf(placed);
    for (const copy of own ? [own] : await (this.standIns ??= this.latestVersions())) {
      const picture = await this.open(copy);
      if (picture && (await this.isOn(picture, placed))) return copy.path;
    }
    return undefined;
  }

  private async latestVersions(): Promise<KeptSheet[]> {
    const sheet = shortChecksum(this.image);
    const earlier = this.kept.filter(
      (copy) => copy.sheet === sheet && copy.picture !== this.present?.checksum,
    );
    return (await latestFirst(earlier)).slice(0, MOST_STAND_INS);
  }

  private copyOf({ picture }: Placed): KeptSheet | undefined {
    return this.kept.find((copy) => copy.picture === picture);
  }

  /** A copy that has gone or was damaged counts as not kept. */
  private open({ path, picture }: KeptSheet): Promise<Picture | undefined> {
    return remembered(this.pictures, path, async () => {
      await touch(path);
      const read = await Picture.read(path, this.kept).catch(unlessUnreadable);
      return read?.checksum === picture ? read : undefined;
    });
  }
}
