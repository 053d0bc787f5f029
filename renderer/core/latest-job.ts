import { Fault } from '#shared/basics/fault';
import type { MessageKey } from '#shared/locales/message';
import type { Editor } from './editor';
import { runJob } from './jobs';

/** A job that is asked for again and again, where only the newest answer counts. */
export class LatestJob {
  /** Settles once the newest run has been answered or stopped. */
  finished: Promise<void> = Promise.resolve();
  private running = new AbortController();

  /** A run waits `delayMs` before it costs a process, in case another follows. */
  constructor(
    private readonly editor: Editor,
    private readonly label: MessageKey,
    private readonly delayMs = 0,
  ) {}

  /** Neither callback is called for a run that was overtaken. The designer's Cancel is a fault. */
  start<Result extends object>(
    work: (job: string) => Promise<Result>,
    onDone: (result: Result) => void,
    onFault: (error: unknown) => void,
  ): void {
    this.stop();
    const { signal } = (this.running = new AbortController());
    const run = async () => {
      await new Promise((resolve) => setTimeout(resolve, this.delayMs));
      const result = signal.aborted ? undefined : await runJob(this.editor, this.label, work, signal);
      if (signal.aborted) return;
      if (!result) throw Fault.of('fault.cancelled');
      onDone(result);
    };
    this.finished = run().catch(onFault);
  }

  stop(): void {
    this.running.abort();
  }
}
