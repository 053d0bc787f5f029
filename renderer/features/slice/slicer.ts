import { createStore, type StoreApi } from 'zustand/vanilla';
import { reportOf } from '#shared/basics/fault';
import { fileNameOf } from '#shared/basics/paths';
import type { MessageKey } from '#shared/locales/message';
import type { Cut } from '#shared/sheet/cut';
import { sameGrid, type Grid } from '#shared/sheet/grid/grid';
import type { Sliced } from '#shared/sheet/requests';
import { sheetsOf } from '../../canvas/sheet-cache';
import { sheetKey, type Sheet } from '../../canvas/sheet-image';
import type { Editor } from '../../core/editor';
import { LatestJob } from '../../core/latest-job';
import { firstState, withHandwork, type Background, type SliceSource, type SliceState } from './state';

/** Longer than the pause between two notches of a scrubbed field. */
const SCRUB_PAUSE_MS = 120;

/** The view works these out itself, since they change with a click and no job. */
const SAID_BY_VIEW: readonly MessageKey[] = ['sheet.unsure', 'sheet.mayTouch'];

/** One visit to the slice view: its state, and the jobs that keep the cut in step with the designer's choices. */
export class Slicer {
  readonly store: StoreApi<SliceState>;
  readonly image: string;
  readonly splitting: LatestJob;
  isStopped = false;
  private readonly guessing: LatestJob;
  private readonly cutting: LatestJob;

  constructor(
    readonly editor: Editor,
    source: SliceSource,
  ) {
    this.image = source.image;
    this.store = createStore(() => firstState(source));
    this.store.subscribe(() => editor.loop.wake());
    this.guessing = new LatestJob(editor, 'slice.guessing', SCRUB_PAUSE_MS);
    this.cutting = new LatestJob(editor, 'slice.cutting', SCRUB_PAUSE_MS);
    this.splitting = new LatestJob(editor, 'slice.splitting');
  }

  get state(): SliceState {
    return this.store.getState();
  }

  get plainSheetKey(): string {
    return sheetKey(this.image);
  }

  /** Only for a key colour that was chosen. The one that was found is hidden in the plain sheet too. */
  get keyedSheetKey(): string | undefined {
    const { background, key } = this.state;
    return background.key && key ? sheetKey(this.image, `${key.color} ${key.tolerance}`) : undefined;
  }

  /** The decoded image, with the background in force hidden. */
  get sheet(): Sheet | undefined {
    const sheets = sheetsOf(this.editor);
    const plain = sheets.get(this.plainSheetKey);
    if (plain && this.state.background.key === null) return { ...plain, keyed: plain.original };
    return sheets.get(this.keyedSheetKey ?? '') ?? plain;
  }

  set(changes: Partial<SliceState>): void {
    this.store.setState(changes);
  }

  /** Begins with the grid remembered for the sheet, if there is one. */
  async start(): Promise<void> {
    const { folder } = this.state;
    const listing = folder
      ? await this.editor.call('listFolder', { folder }).catch(() => undefined)
      : undefined;
    const remembered = listing?.settings.grids?.[fileNameOf(this.image)];
    this.set({ remembered, by: remembered });
    this.refresh();
  }

  stop(): void {
    this.isStopped = true;
    for (const job of [this.guessing, this.cutting, this.splitting]) job.stop();
  }

  /** Settles when the cut is the one that the fields describe. */
  async settled(): Promise<void> {
    await Promise.all([this.splitting.finished, (this.state.by ? this.cutting : this.guessing).finished]);
  }

  setBackground(background: Background): void {
    const { key: color, tolerance = this.state.key?.tolerance ?? 0 } = background;
    this.set({ background, key: color ? { color, tolerance } : undefined, isPickingColor: false });
    this.refresh();
  }

  cutBy(by: Grid | 'sprites'): void {
    this.set({ by });
    this.splitting.stop();
    const guess = this.state.guesses.find(({ grid }) => sameGrid(grid, by === 'sprites' ? undefined : by));
    if (guess) {
      this.cutting.stop();
      return this.take(guess, { warnings: [] });
    }
    this.cutting.start(
      (job) => this.slice(job, by),
      (sliced) => this.takeSliced(sliced),
      (error) => this.fail(error),
    );
  }

  /** Takes a cut that was made or brought back by hand, and lets no job under way replace it. */
  adopt(cut: Cut): void {
    this.cutting.stop();
    this.set({
      cut,
      by: cut.grid ?? 'sprites',
      fault: undefined,
      warnings: [],
      skipped: new Set(),
      shown: 0,
    });
  }

  /** Guesses afresh, and cuts again by the designer's choice if there is one. */
  refresh(): void {
    this.set({ guesses: [], unsure: false, fault: undefined });
    if (this.state.by) this.cutBy(this.state.by);
    this.guessing.start(
      (job) => this.slice(job),
      (sliced) => {
        const { grid, rows, runnersUp, unsure, key } = sliced;
        this.set({ guesses: [{ grid, rows }, ...runnersUp], unsure, key });
        if (!this.state.by) this.takeSliced(sliced);
      },
      (error) => !this.state.by && this.fail(error),
    );
  }

  private slice(job: string, by?: Grid | 'sprites'): Promise<Sliced> {
    return this.editor.call('sliceImage', { job, image: this.image, ...this.state.background, by });
  }

  private takeSliced({ grid, rows, key, warnings }: Sliced): void {
    this.take({ grid, rows }, { key, warnings: warnings.filter((each) => !SAID_BY_VIEW.includes(each.key)) });
  }

  private fail(error: unknown): void {
    this.take(undefined, { warnings: [], fault: reportOf(error).cause });
  }

  /** Picks and merges belong to the cut that they were made on. Undo brings them back with it. */
  private take(cut: Cut | undefined, more: Partial<SliceState>): void {
    const { state } = this;
    const isSame = JSON.stringify(cut?.rows) === JSON.stringify(state.cut?.rows);
    const isWorthAStep = state.cut && state.history.past.length > 0;
    const history = isWorthAStep
      ? withHandwork(state, state, { ...state, cut, picked: [] })
      : { ...state.history, future: [] };
    const fresh = { picked: [], history, cursor: undefined, skipped: new Set<number>(), shown: 0 };
    this.set({ cut, fault: undefined, ...(!isSame && fresh), ...more });
  }
}
