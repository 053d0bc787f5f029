import { reportOf } from '#shared/basics/fault';
import type { SpriteMap } from '#shared/sheet/map/sprite-map';
import type { Sliced } from '#shared/sheet/requests';
import type { Editor } from '../../core/editor';
import { service } from '../../core/extending';
import { LatestJob } from '../../core/latest-job';
import { backgroundOf, chosenCut } from './seen';
import { slicing } from './state';

/** Longer than the pause between two notches of a scrubbed field. */
const SCRUB_PAUSE_MS = 120;

/** The jobs that keep the reading of the sheet in step with its map. */
class Cutter {
  private readonly guessing: LatestJob;
  private readonly cutting: LatestJob;
  private guess: Sliced | undefined;

  constructor(private readonly editor: Editor) {
    this.guessing = new LatestJob(editor, 'slice.guessing', SCRUB_PAUSE_MS);
    this.cutting = new LatestJob(editor, 'slice.cutting', SCRUB_PAUSE_MS);
  }

  /** Returns the function that stops it. */
  follow(): () => void {
    const { editor } = this;
    const stops = [
      editor.observe(backgroundOf, () => this.refresh()),
      editor.observe(chosenCut, () => this.cut()),
    ];
    return () => {
      for (const stop of stops) stop();
      for (const job of [this.guessing, this.cutting]) job.stop();
    };
  }

  /** Settles when the reading is the one that the map describes. */
  settled(): Promise<void> {
    return (chosenCut(this.editor.state) ? this.cutting : this.guessing).finished;
  }

  /** Guesses afresh, and cuts again by the designer's choice if there is one. */
  refresh(): void {
    const { editor } = this;
    this.guess = undefined;
    slicing.set(editor, { guesses: [], fault: undefined });
    this.guessing.start(
      (job) => this.slice(job),
      (guess) => {
        this.guess = guess;
        slicing.set(editor, { guesses: [guess, ...guess.runnersUp] });
        if (!chosenCut(editor.state)) this.take(guess);
      },
      (error) => !chosenCut(editor.state) && this.fail(error),
    );
    this.cut();
  }

  private cut(): void {
    const by = chosenCut(this.editor.state);
    this.cutting.stop();
    if (!by) return this.guess && this.take(this.guess);
    this.cutting.start(
      (job) => this.slice(job, by),
      (reading) => this.take(reading),
      (error) => this.fail(error),
    );
  }

  private slice(job: string, by?: SpriteMap['cut']): Promise<Sliced> {
    const { editor } = this;
    const { image } = slicing.of(editor.state);
    return editor.call('sliceImage', { job, image, ...backgroundOf(editor.state), by });
  }

  private take(reading: Sliced): void {
    slicing.set(this.editor, { reading, fault: undefined });
  }

  private fail(error: unknown): void {
    slicing.set(this.editor, { reading: undefined, fault: reportOf(error).cause });
  }
}

export const cutterOf = service((editor) => new Cutter(editor));
