// Plain JavaScript, so that a real process can load it too.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const OF_THE_DISK = ['mkdir', 'open', 'link', 'rename', 'rm', 'rmdir'];
const OF_A_FILE = ['writeFile', 'truncate', 'sync', 'chmod', 'chown'];

/**
 * Calls `before` ahead of each call that can change the disk, with its number from 1, its name and its arguments.
 * The call is real, unless `before` throws. Returns a function that ends this.
 */
export async function onEveryDiskStep(before) {
  const handle = await fs.promises.open(process.execPath);
  await handle.close();
  let steps = 0;
  const intercept = (owner, name) => {
    const real = owner[name];
    owner[name] = async function (...args) {
      await before(++steps, name, args);
      return real.apply(this, args);
    };
    return () => (owner[name] = real);
  };
  const restorers = [
    ...OF_THE_DISK.map((name) => intercept(fs.promises, name)),
    ...OF_A_FILE.map((name) => intercept(Object.getPrototypeOf(handle), name)),
  ];
  syncBuiltinESMExports();
  return () => {
    for (const restore of restorers) restore();
    syncBuiltinESMExports();
  };
}
