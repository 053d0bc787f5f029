import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, statfsSync, writeFileSync } from 'node:fs';
import { test } from '@playwright/test';

/** Runs `work` with these files in `small/`: a real file system of 256 kB, on which only `room` bytes are left. */
export async function onSmallDisk(files, contents, work, room = 4096) {
  const disk = files.path('small');
  mkdirSync(disk);
  const { status } = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=256k', 'tmpfs', disk]);
  test.skip(status !== 0, 'Only root on Linux may mount a file system');
  try {
    for (const [name, content] of Object.entries(contents)) files.write({ [`small/${name}`]: content });
    const { bavail, bsize } = statfsSync(disk);
    writeFileSync(files.path('small/filler'), Buffer.alloc(bavail * bsize - room, 1));
    await work();
  } finally {
    execFileSync('umount', ['--lazy', disk]);
  }
}
