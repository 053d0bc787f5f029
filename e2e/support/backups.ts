import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';

export const stored = (files, ...names) => join(files.home, 'user', ...names);

export function backups(files) {
  const names = existsSync(stored(files, 'backups')) ? readdirSync(stored(files, 'backups')) : [];
  return names.filter((name) => name.endsWith('.json')).map((name) => stored(files, 'backups', name));
}

export const backedUp = (files, text) =>
  expect
    .poll(() =>
      backups(files)
        .map((path) => JSON.parse(readFileSync(path, 'utf8')).text)
        .join(),
    )
    .toContain(text);
