import { reportOf } from '#shared/basics/fault';
import type { MessageKey } from '#shared/locales/message';
import type { Editor } from './editor';

export interface RunningJob {
  readonly id: string;
  readonly label: MessageKey;
  /** From 0 to 1. */
  readonly progress: number;
}

/**
 * Shows progress and a Cancel button while `work` runs. It passes `job` on to a call that main runs as a job.
 * Resolves to undefined when cancelled, by the designer or by `signal`.
 */
export async function runJob<Result>(
  editor: Editor,
  label: MessageKey,
  work: (job: string) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result | undefined> {
  const id = crypto.randomUUID();
  editor.set({ jobs: [...editor.state.jobs, { id, label, progress: 0 }] });
  signal?.addEventListener('abort', () => void editor.call('cancelJob', { job: id }));
  try {
    const result = await work(id);
    return signal?.aborted ? undefined : result;
  } catch (error) {
    if (signal?.aborted || reportOf(error).cause.key === 'fault.cancelled') return undefined;
    throw error;
  } finally {
    editor.set({ jobs: editor.state.jobs.filter((job) => job.id !== id) });
  }
}

export const showProgress = (editor: Editor, id: string, progress: number): void =>
  editor.set({ jobs: editor.state.jobs.map((job) => (job.id === id ? { ...job, progress } : job)) });
