import { setTimeout as sleep } from 'node:timers/promises';

const LOCK_CODES = ['EPERM', 'EACCES', 'EBUSY'];
const WAITS_MS = [10, 30, 100, 300, 600, 1_000];

/**
 * Windows will not rename a file, or over one, while another program has it open. Virus scanners, the indexer
 * and sync clients open every new file for a moment, so there a refusal is believed only when it lasts.
 */
export async function outlastLocks<Result>(
  work: () => Promise<Result>,
  platform = process.platform,
): Promise<Result> {
  for (const wait of platform === 'win32' ? WAITS_MS : []) {
    try {
      return await work();
    } catch (error) {
      if (!LOCK_CODES.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      await sleep(wait);
    }
  }
  return work();
}
