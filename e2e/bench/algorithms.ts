// The rows that need no window. Bundled as the app is, and run on Electron's own Node.
import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { XMLParser } from 'fast-xml-parser';
import { loadAnimation } from '../../electron/files/animations';
import { saveAnimation } from '../../electron/files/saving.fixture';
import { createAnimation } from '../../shared/animation/model';
import { setTime } from '../../shared/animation/timing';
import { Timer } from '../../shared/engine/timer';
import { writeGif } from '../../shared/formats/gif/write';
import { inkOf } from '../../shared/sheet/inspect';
import { proposeCut } from '../../shared/sheet/propose';
import { findSprites } from '../../shared/sheet/sprites/loose';
import { asPng, drawnFrames, drawnSheet, longAnimation } from './inputs';
import { bound, compare, mediansInTurn, sized, timed } from './measure';

const [scratch] = process.argv.slice(2);
const inScratch = (name) => join(scratch, name);

async function loadingAndSaving() {
  const text = longAnimation(sized(10_000, 100));
  const path = inScratch('long.xml');
  writeFileSync(path, text);
  let loaded;
  const [parse, load, save] = await mediansInTurn(
    15,
    () => timed(() => new XMLParser({ ignoreAttributes: false }).parse(text)),
    () => timed(async () => (loaded = await loadAnimation(path))),
    // Freshly loaded, so that nothing is left over from an earlier save.
    () => timed(() => saveAnimation(inScratch('saved.xml'), setTime(loaded.animation, new Set([1]), 0.25))),
  );
  compare('Load 10,000 keyframes', load, ['fast-xml-parser', parse], 2);
  compare('Save 10,000 keyframes', save, ['fast-xml-parser', parse], 1);
}

async function findingSprites() {
  const across = sized(32, 4);
  const image = { ...drawnSheet(across, 128), lossy: false };
  writeFileSync(inScratch('sprites.png'), asPng(image));
  const [sprites, grid] = await mediansInTurn(
    15,
    () => timed(() => assert.equal(findSprites(inkOf(image)).flat().length, across ** 2)),
    () => timed(() => assert.equal(proposeCut(inkOf(image)).grid?.width, 128)),
  );
  const args = ['e2e/bench/opencv.py', inScratch('sprites.png'), String(sized(15, 1))];
  const openCv = ['OpenCV', Number(execFileSync('/usr/bin/python3', args))];
  compare('Find 1,024 sprites on a 4096² sheet', sprites, openCv, 0.75);
  compare('The same, with the grid guess', grid, openCv, 3);
}

async function writingGif() {
  const pictures = drawnFrames(sized(128, 4), 128);
  const animation = createAnimation(
    {},
    pictures.map(() => ({ x: 0, y: 0, width: 128, height: 128, time: 0.05 })),
  );
  const frames = animation.keyframes.map((keyframe, index) => ({ ...keyframe, picture: pictures[index] }));
  const context = { stem: 'ours', warn() {}, onFrame() {} };
  const input = Buffer.concat(pictures.map(({ data }) => data));
  const filter = 'split[a][b];[a]palettegen[p];[b][p]paletteuse';
  const args = `-v error -y -f rawvideo -pix_fmt rgba -s 128x128 -r 20 -i - -lavfi ${filter}`.split(' ');
  const [ours, theirs] = await mediansInTurn(
    7,
    () =>
      timed(() => {
        const [{ name, content }] = writeGif([{ name: 'ours', stem: 'ours', animation, frames }], context);
        writeFileSync(inScratch(name), content);
      }),
    () => timed(() => execFileSync('ffmpeg', [...args, inScratch('theirs.gif')], { input })),
  );
  compare('GIF of 128 frames of 128²', ours, ['ffmpeg', theirs], 1);
}

async function keepingTime() {
  const [ticks, interval] = [sized(600, 6), 1000 / 60];
  const errorOf = async (work) => Math.abs((await timed(work)) - ticks * interval);
  const [ours, chained] = await Promise.all([
    errorOf(async () => {
      const timer = new Timer(performance, interval);
      timer.start();
      for (let taken = 0; taken < ticks; taken += timer.tick()) await sleep(1);
    }),
    errorOf(async () => {
      for (let taken = 0; taken < ticks; taken++) await sleep(interval);
    }),
  ]);
  bound('Timer error after 600 ticks of 1/60 s', ours, interval, 'ms', ['chained setTimeout', chained]);
}

for (const rows of [loadingAndSaving, findingSprites, writingGif, keepingTime]) await rows();
