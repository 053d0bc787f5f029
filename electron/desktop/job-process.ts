// The entry of a utility process that does one job and is then ended.
import type { Reply } from '#shared/bridge';
import { reportOf } from '#shared/basics/fault';
import { JOBS, type JobName } from '../jobs/list';

export type JobMessage = Reply<unknown> | { progress: number };

const send = (message: JobMessage): void => process.parentPort.postMessage(message);

process.parentPort.once('message', ({ data }) => {
  const { name, request } = data as { name: JobName; request: never };
  const job: (request: never, onProgress: (progress: number) => void) => Promise<unknown> = JOBS[name];
  job(request, (progress) => send({ progress })).then(
    (value) => send({ value }),
    (error: unknown) => send({ fault: reportOf(error) }),
  );
});
