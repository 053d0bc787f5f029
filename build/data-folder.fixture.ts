// Gives every unit test an empty data folder, so that none reads or writes the user's own.
import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, onTestFinished } from 'vitest';

const freshFolder = () => (process.env.KEYREEL_DATA = join(tmpdir(), `keyreel-data-${randomUUID()}`));

freshFolder();
beforeEach(() => {
  const folder = freshFolder();
  onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
});
