import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';

/** All that is under a folder, hidden or not: each file's text, permissions, owner and number of names. */
export function treeOf(folder, { withFolders = true } = {}) {
  const entries = readdirSync(folder, { recursive: true }).flatMap((name) => {
    const path = join(folder, name);
    const stats = lstatSync(path);
    if (stats.isDirectory()) return withFolders || name.includes('.keyreel') ? [[name, 'folder']] : [];
    const { mode, uid, gid, nlink } = stats;
    const text = stats.isSymbolicLink() ? readlinkSync(path) : readFileSync(path, 'latin1');
    return [[name, { text, mode, uid, gid, nlink }]];
  });
  return Object.fromEntries(entries);
}
