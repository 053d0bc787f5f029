import { artistKeyOf } from '#shared/animation/baked';
import { Fault, reportOf } from '#shared/basics/fault';
import { Queue } from '#shared/basics/queue';
import { framesOnArt } from '#shared/project/followed-art';
import { lineOf, type Placed } from '#shared/project/placed';
import type { ProjectAnimation } from '#shared/project/project';
import { isRepainted, type Lost } from '#shared/project/relink';
import type { Editor } from '../../core/editor';
import { service } from '../../core/extending';
import { runJob } from '../../core/jobs';
import { nextTask } from '../../core/waiting';
import { readEverything } from '../../workspace/surveys';
import { showReview } from './publishing';
import { SheetRecords } from './sheet-records';
import { SheetVersion } from './sheet-version';
import { relinking, type Review } from './state';
import { usersByImage } from './users';

/** A sheet is looked at once nothing has been written to it for this long. */
const QUIET_MS = 250;

/** One sheet at a time, as a checkout may change a hundred. A long search holds up no first look. */
const queuesOf = service(() => ({ looks: new Queue(), searches: new Queue() }));

/** Knows which keyframes of a sheet no longer show what they were placed on, and where that art has gone. */
export class ArtFollower {
  readonly records: SheetRecords;
  private version = new SheetVersion();
  private readonly rounds = new Queue();

  constructor(
    private readonly editor: Editor,
    readonly image: string,
  ) {
    this.records = new SheetRecords(editor, image);
  }

  /** Whether the review is of the sheet as it is now, and has taken these files in. */
  hasCompared(users: readonly ProjectAnimation[] = []): boolean {
    return (
      users.every(({ path }) => !path || this.version.reviewed?.has(path)) &&
      this.version.reviewed !== undefined
    );
  }

  /** Whether nothing has happened to these, the sheet's animations, since the review was made. */
  isUpToDate(users: readonly ProjectAnimation[]): boolean {
    const { reviewed } = this.version;
    const isAsReviewed = (user: ProjectAnimation) =>
      reviewed?.get(user.path ?? user.id)?.animation === user.animation && !this.records.isOutdated(user);
    return reviewed?.size === users.length && users.every(isAsReviewed);
  }

  /** The image has changed on disk, or is to be searched again. */
  startOver(): Promise<void> {
    // What has been placed until now lies on the old picture.
    for (const user of this.users()) this.placedOf(user);
    this.stop();
    this.version = new SheetVersion(new Promise((resolve) => setTimeout(resolve, QUIET_MS)));
    const shown = relinking.of(this.editor.state).reviews.get(this.image);
    showReview(this.editor, this.image, shown && { ...shown, isOvertaken: true });
    return this.update();
  }

  stop(): void {
    this.version.ending.abort();
  }

  /** Settles once the review is that of the animations as they are now, or the sheet has changed again. */
  update(): Promise<void> {
    return this.rounds.add(async () => {
      const { version } = this;
      await version.quiet;
      const isOver = () => version.ending.signal.aborted;
      while (!isOver() && (await this.takeNextStep(version))) await nextTask();
      if (isOver()) return;
      version.reviewed = new Map(this.users().map((user) => [user.path ?? user.id, user]));
      showReview(this.editor, this.image, this.review());
    });
  }

  /** For each keyframe, once its file's record has been read. One that has none is on the sheet as it is now. */
  placedOf(user: ProjectAnimation): readonly (Placed | undefined)[] | undefined {
    return this.records.memoryOf(user)?.follow(framesOnArt(user.animation), this.version.picture);
  }

  /** The keyframes whose art has changed. */
  lostAmong(users: readonly ProjectAnimation[]): Lost[] {
    const { picture, comparisons } = this.version;
    return users.flatMap((user) => {
      const placed = this.placedOf(user);
      return framesOnArt(user.animation).flatMap((keyframe, index) => {
        const entry = placed?.[index];
        const compared = entry && entry.picture !== picture ? comparisons.get(lineOf(entry)) : undefined;
        return compared?.isChanged ? { user, keyframe, before: compared.before } : [];
      });
    });
  }

  repaintedAmong = (lost: readonly Lost[]): Lost[] =>
    this.version.searches.findingsFor(lost).filter(isRepainted);

  /** These keyframes now belong to the sheet as it is. */
  accept(lost: readonly Lost[]): void {
    const { picture } = this.version;
    for (const { user, keyframe } of lost) if (picture) this.records.memoryOf(user)?.put(keyframe, picture);
  }

  private users(): ProjectAnimation[] {
    return usersByImage(this.editor.state).get(this.image) ?? [];
  }

  /** Gives whether there was one to take. Each starts from the present, since the designer goes on editing. */
  private async takeNextStep(version: SheetVersion): Promise<boolean> {
    const { editor, image, records } = this;
    const { looks, searches } = queuesOf(editor);
    const users = this.users();
    if (!version.isRead || users.some(records.isOutdated)) {
      const picture = await looks.add(() => records.read(this.users()));
      if (!version.isRead) version.picture = picture;
      return (version.isRead = true);
    }

    const entries = users.flatMap((user) => this.placedOf(user) ?? []);
    const placed = entries.filter(
      (entry): entry is Placed =>
        !!entry && entry.picture !== version.picture && !version.comparisons.has(lineOf(entry)),
    );
    if (placed.length > 0) {
      const comparisons = await looks.add(() => editor.call('compareArt', { image, placed }));
      placed.forEach((entry, index) =>
        version.comparisons.set(lineOf(entry), comparisons[index] ?? { isChanged: true }),
      );
      return true;
    }

    const lost = this.lostAmong(users);
    if (!version.fault && version.searches.unsought(lost).length > 0) {
      // One search serves all the animations on the sheet.
      await readEverything(editor);
      if (!this.users().some(records.isOutdated)) await searches.add(() => this.search(version));
      return true;
    }

    // A file that needs another key colour or a bake is not right until it has been saved.
    const repainted = this.repaintedAmong(lost).filter(
      ({ user }) =>
        !user.animation.bakedFrom && artistKeyOf(records.onDisk(user)) === artistKeyOf(user.animation),
    );
    if (repainted.length === 0 || !version.picture) return false;
    this.accept(repainted);
    await editor.call('reviseRecords', {
      image,
      files: records.recordsOf(repainted.map(({ user }) => user)),
    });
    return true;
  }

  private async search(version: SheetVersion): Promise<void> {
    const users = this.users();
    const lost = this.lostAmong(users);
    const { editor, image: to } = this;
    const { signal } = version.ending;
    const seek = (job: string) =>
      version.searches.seek(lost, users, (request) => editor.call('relinkImages', { ...request, job, to }));
    try {
      const isDone =
        !signal.aborted &&
        (await runJob(editor, 'relink.working', (job) => seek(job).then(() => true), signal));
      if (!isDone) throw Fault.of('fault.cancelled');
    } catch (error) {
      version.fault = reportOf(error).cause;
    }
  }

  private review(): Review | undefined {
    const { picture, fault, searches } = this.version;
    const users = this.users();
    const lost = this.lostAmong(users);
    const findings = searches.findingsFor(lost).filter((finding) => !isRepainted(finding));
    const unsought = [...lost.filter(({ before }) => !before), ...searches.unsought(lost)];
    const total = users.reduce((sum, { animation }) => sum + animation.keyframes.length, 0);
    const unchanged = total - findings.length - unsought.length;
    return unchanged < total
      ? { image: this.image, picture, findings, unsought, fault, unchanged }
      : undefined;
  }
}
