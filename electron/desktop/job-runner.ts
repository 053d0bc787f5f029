import { utilityProcess } from 'electron';
import { Fault } from '#shared/basics/fault';
import type { JobName, JobRequest, JobResult } from '../jobs/list';
import type { Gateway } from './gateway';
import type { JobMessage } from './job-process';
import jobProcessPath from './job-process?modulePath';

/** Runs long work in a process of its own, so that it holds up nothing and cancelling is a kill. */
export class JobRunner {
  private readonly cancellers = new Map<string, () => void>();

  constructor(private readonly gateway: Gateway) {}

  /** `id` is the window's name for this run. A job that has reported a progress of 1 is writing, and cannot be cancelled. */
  run<Name extends JobName>(id: string, name: Name, request: JobRequest<Name>): Promise<JobResult<Name>> {
    const child = utilityProcess.fork(jobProcessPath, [], { serviceName: 'Keyreel job' });
    return new Promise<JobResult<Name>>((resolve, reject) => {
      this.cancellers.set(id, () => reject(Fault.of('fault.cancelled')));
      child.on('exit', (code) => reject(Fault.of('fault.unexpected', { detail: `exit code ${code}` })));
      child.on('message', (message: JobMessage) => {
        if ('value' in message) return resolve(message.value as JobResult<Name>);
        if ('fault' in message) return reject(new Fault(message.fault));
        if (message.progress >= 1) this.cancellers.delete(id);
        this.gateway.send('progress', { job: id, progress: message.progress });
      });
      child.postMessage({ name, request });
    }).finally(() => {
      this.cancellers.delete(id);
      if (!child.kill()) child.once('spawn', () => child.kill());
    });
  }

  cancel(id: string): void {
    this.cancellers.get(id)?.();
  }
}
