import type { FoundSheet } from '#shared/animation/sheet-lookup';
import { reportOf } from '#shared/basics/fault';
import { overlaps } from '#shared/basics/geometry';
import { LIMITS } from '#shared/basics/limits';
import type { MessageKey } from '#shared/locales/message';
import type { ProjectAnimation } from '#shared/project/project';
import { referencesTo } from '#shared/project/references';
import { needsReview, planRelink } from '#shared/project/relink';
import type { Editor } from '../../core/editor';
import { LatestJob } from '../../core/latest-job';
import { relinking, type Review, type SheetChange } from './state';

/** A sheet is compared once nothing has been written to it for this long. */
const QUIET_MS = 250;

const NO_ART: readonly MessageKey[] = ['sheet.transparent', 'sheet.oneColor', 'fault.imageDamaged'];

/** Keeps a copy of the sheet that the keyframes were placed on, and finds their art again when it changes. */
export class ArtFollower {
  private before: Promise<FoundSheet | undefined>;
  /** Set from the first change until the designer has decided, however often the artist saves meanwhile. */
  private users: readonly ProjectAnimation[] | undefined;
  private readonly copies = new Set<string>();
  private readonly comparing: LatestJob;

  constructor(
    private readonly editor: Editor,
    private readonly image: string,
  ) {
    this.comparing = new LatestJob(editor, 'relink.working', QUIET_MS);
    this.before = this.copy().catch(() => undefined);
  }

  /** The image has changed on disk. */
  compare(): void {
    const users = (this.users ??= referencesTo(this.editor.state, this.image).animations);
    this.show(undefined);
    this.comparing.start(
      (job) => this.search(job, users),
      (review) => (needsReview(review) ? this.show({ review }) : this.settle(review.after)),
      (error) => this.show({ fault: reportOf(error).cause }),
    );
  }

  /** The keyframes now belong to `sheet`. Without one, the next change is compared with the same old sheet. */
  settle(sheet?: FoundSheet): void {
    this.show(undefined);
    if (!sheet) return;
    this.users = undefined;
    this.before = Promise.resolve(sheet);
    this.dropCopies(sheet.path);
  }

  stop(): void {
    this.comparing.stop();
    this.show(undefined);
    void this.before.then(() => this.dropCopies());
  }

  private async search(job: string, users: readonly ProjectAnimation[]): Promise<Review> {
    const { editor, image } = this;
    const [kept, after] = [await this.before, await this.copy()];
    const before = kept ?? after;
    const plan = await planRelink(kept ? users : [], async ({ key, frames: all }) => {
      // A keyframe that showed nothing of the sheet has no art to follow, and is listed as a problem already.
      const frames = all
        .filter((frame) => overlaps(frame, { x: 0, y: 0, width: before.width, height: before.height }))
        .filter(({ width, height }) => [width, height].every((side) => side > 0 && side <= LIMITS.imageSide));
      if (frames.length === 0) return undefined;
      return editor
        .call('relinkImages', { job, from: before.path, to: after.path, key, frames })
        .catch((error: unknown) => {
          const { file, cause } = reportOf(error);
          if (file === before.path && NO_ART.includes(cause.key)) return undefined;
          throw error;
        });
    });
    return { ...plan, image, before, after };
  }

  private async copy(): Promise<FoundSheet> {
    const copy = await this.editor.call('copySheet', { image: this.image });
    this.copies.add(copy.path);
    return copy;
  }

  private dropCopies(kept?: string): void {
    for (const scratch of this.copies) {
      if (scratch !== kept && this.copies.delete(scratch)) void this.editor.call('dropScratch', { scratch });
    }
  }

  private show(change: SheetChange | undefined): void {
    const sheetChanges = new Map(relinking.of(this.editor.state).sheetChanges);
    if (change) sheetChanges.set(this.image, change);
    else sheetChanges.delete(this.image);
    relinking.set(this.editor, { sheetChanges });
  }
}
