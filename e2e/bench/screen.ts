// Watches the display itself, from outside: a debugger would slow a launch and turn off its code caches.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SCREEN } from '../support/display';

const PIP_ORANGE = 0xf78b34;
/** The preview of a new window, which opens in the middle of the screen. */
const PREVIEW = { x: SCREEN.width / 2 + 410, y: SCREEN.height / 2 - 400, width: 260, height: 300 };
const ROW_STEP = 8;
const PATIENCE_MS = 60_000;

/** `folder` is the `-fbdir` of Xvfb, whose file there ends in the screen's pixels. */
function showsOrange(folder) {
  const file = openSync(join(folder, 'Xvfb_screen0'));
  try {
    const start = fstatSync(file).size - SCREEN.width * SCREEN.height * 4;
    const row = new Uint32Array(PREVIEW.width);
    for (let y = PREVIEW.y; y < PREVIEW.y + PREVIEW.height; y += ROW_STEP) {
      readSync(file, row, 0, row.byteLength, start + (y * SCREEN.width + PREVIEW.x) * 4);
      if (row.some((pixel) => (pixel & 0xffffff) === PIP_ORANGE)) return true;
    }
    return false;
  } finally {
    closeSync(file);
  }
}

/** Settles once Pip has come into the preview's place, or has left it. */
export async function untilPip(folder, isShown) {
  for (const deadline = Date.now() + PATIENCE_MS; showsOrange(folder) !== isShown; await sleep(4)) {
    if (Date.now() > deadline) throw new Error(`Pip never ${isShown ? 'came onto' : 'left'} the screen`);
  }
}
