// The rows that need no window. Bundled as the app is, and run on Electron's own Node.
import assert from 'node:assert';
import { spawn, spawnSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { XMLBuilder, XMLParser } from 'fast-xml-parser';
import { loadAnimation } from '../../electron/files/animations';
import { saveAnimation } from '../../electron/files/saving.fixture';
import { allIds } from '../../shared/animation/edits';
import { createAnimation } from '../../shared/animation/model';
import { setTime } from '../../shared/animation/timing';
import { Timer } from '../../shared/engine/timer';
import { writeGif } from '../../shared/formats/gif/write';
import { inkOf } from '../../shared/sheet/inspect';
import { proposeCut } from '../../shared/sheet/propose';
import { findSprites } from '../../shared/sheet/sprites/loose';
import { asPng, longAnimation } from './inputs';
import { bound, compare, mediansInTurn, sized, timed } from './measure';
import { onMagenta, paintedFrames, paintedSheet } from './painted';

const [scratch] = process.argv.slice(2);
const inScratch = (name) => join(scratch, name);

const WITH_ATTRIBUTES = { ignoreAttributes: false };
const AS_OURS = { format: true, indentBy: '    ', suppressEmptyNode: true, suppressBooleanAttributes: false };
const parseFile = async (path) => new XMLParser(WITH_ATTRIBUTES).parse(await readFile(path, 'utf8'));

async function loadingAndSaving() {
  const [path, ours, theirs] = ['long.xml', 'ours.xml', 'theirs.xml'].map(inScratch);
  writeFileSync(path, longAnimation(sized(10_000, 100)));
  const [load, parse] = await mediansInTurn(
    15,
    () => timed(() => loadAnimation(path)),
    () => timed(() => parseFile(path)),
  );
  compare('Load 10,000 keyframes', load, ['fast-xml-parser', parse], 2);

  // Each side loads afresh, so that nothing is left over from an earlier save.
  const saving = (idsOf) => async () => {
    const { animation } = await loadAnimation(path);
    const edited = setTime(animation, idsOf(animation), 0.25);
    return timed(() => saveAnimation(ours, edited));
  };
  const building = async () => {
    const tree = await parseFile(path);
    for (const keyframe of tree.Animation.Keyframe) keyframe['@_Time'] = '0.25';
    return timed(() => saveAnimation(theirs, new XMLBuilder({ ...WITH_ATTRIBUTES, ...AS_OURS }).build(tree)));
  };
  const [one, all, build] = await mediansInTurn(
    15,
    saving(() => new Set([1])),
    saving(allIds),
    building,
  );
  assert.equal(readFileSync(ours, 'utf8'), readFileSync(theirs, 'utf8'));
  compare('Save 10,000 keyframes, one of them changed', one, ["fast-xml-parser's builder", build], 1);
  compare('The same, all of them changed', all, ["fast-xml-parser's builder", build], 1);
}

/** OpenCV waits in a process of its own, and labels the sheet once each time that it is asked. */
function openCvOn(image) {
  const path = inScratch('sprites.png');
  writeFileSync(path, asPng(image));
  const python = spawn('/usr/bin/python3', ['e2e/bench/opencv.py', path], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const answers = createInterface({ input: python.stdout })[Symbol.asyncIterator]();
  return {
    async measure() {
      python.stdin.write('\n');
      const { value, done } = await answers.next();
      assert(!done, 'OpenCV gave no time');
      return Number(value);
    },
    stop: () => python.stdin.end(),
  };
}

async function findingSprites() {
  const across = sized(32, 4);
  const sheet = paintedSheet(across, 128);
  for (const [work, pixels] of [
    ['Find 1,024 sprites on a transparent 4096² sheet', sheet],
    ['Find them on a magenta sheet', onMagenta(sheet)],
  ]) {
    const image = { ...pixels, lossy: false };
    const openCv = openCvOn(image);
    const [sprites, grid, theirs] = await mediansInTurn(
      15,
      () => timed(() => assert.equal(findSprites(inkOf(image)).flat().length, across ** 2)),
      () => timed(() => assert.equal(proposeCut(inkOf(image)).grid?.width, 128)),
      openCv.measure,
    ).finally(openCv.stop);
    compare(work, sprites, ['OpenCV', theirs], 0.75);
    compare('The same, with the grid guess', grid, ['OpenCV', theirs], 3);
  }
}

/** The time is ffmpeg's own count, which leaves out starting the process. */
function ffmpeg(...args) {
  const { status, stdout, stderr } = spawnSync('ffmpeg', ['-y', '-benchmark', ...args], {
    maxBuffer: 2 ** 26,
  });
  assert.equal(status, 0, String(stderr));
  return { output: stdout, time: 1000 * Number(/rtime=([\d.]+)s/.exec(stderr)[1]) };
}

const RAW = ['-f', 'rawvideo', '-pix_fmt', 'rgba'];

/** How far a channel strays in a GIF, as a root mean square. It must show just the pixels that are at least half opaque. */
function colorErrorOf(path, original) {
  const shown = ffmpeg('-i', path, '-vsync', 'passthrough', ...RAW, '-').output;
  assert.equal(shown.length, original.length);
  let [squares, count] = [0, 0];
  for (let at = 0; at < original.length; at += 4) {
    assert.equal(shown[at + 3] === 255, original[at + 3] >= 128);
    if (shown[at + 3] === 0) continue;
    for (let byte = at; byte < at + 3; byte++, count++) squares += (shown[byte] - original[byte]) ** 2;
  }
  return Math.sqrt(squares / count);
}

async function writingGif() {
  const pictures = paintedFrames(sized(128, 4), 128);
  const animation = createAnimation(
    {},
    pictures.map(() => ({ x: 0, y: 0, width: 128, height: 128, time: 0.05 })),
  );
  const frames = animation.keyframes.map((keyframe, index) => ({ ...keyframe, picture: pictures[index] }));
  const context = { stem: 'ours', warn() {}, onFrame() {} };
  const [raw, ours, theirs] = ['frames.raw', 'ours.gif', 'theirs.gif'].map(inScratch);
  const original = Buffer.concat(pictures.map(({ data }) => data));
  writeFileSync(raw, original);
  const input = [...RAW, '-s', '128x128', '-r', '20', '-i', raw];
  // As we do it: one palette for all frames, and no dithering.
  const filter = 'split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none';
  const [time, theirTime, reading] = await mediansInTurn(
    15,
    () =>
      timed(() => {
        const [{ content }] = writeGif([{ name: 'ours', stem: 'ours', animation, frames }], context);
        writeFileSync(ours, content);
      }),
    () => ffmpeg(...input, '-lavfi', filter, theirs).time,
    () => ffmpeg(...input, '-f', 'null', '-').time,
  );
  const kilobytes = (path) => statSync(path).size / 1000;
  compare('GIF of 128 frames of 128²', time, ['ffmpeg', theirTime - reading], 1);
  compare(
    'Its error in colour, of 255',
    colorErrorOf(ours, original),
    ['ffmpeg', colorErrorOf(theirs, original)],
    undefined,
    '',
  );
  compare('Its size', kilobytes(ours), ['ffmpeg', kilobytes(theirs)], undefined, 'kB');
}

async function keepingTime() {
  const [ticks, interval] = [sized(600, 6), 1000 / 60];
  const errorOf = async (work) => Math.abs((await timed(work)) - ticks * interval);
  const [ours, aimed] = await Promise.all([
    errorOf(async () => {
      const timer = new Timer(performance, interval);
      timer.start();
      for (let taken = 0; taken < ticks; taken += timer.tick()) await sleep(1);
    }),
    errorOf(async () => {
      const began = performance.now();
      for (let tick = 1; tick <= ticks; tick++)
        await sleep(Math.max(0, began + tick * interval - performance.now()));
    }),
  ]);
  bound('Timer error after 600 ticks of 1/60 s', ours, interval, 'ms', [
    'setTimeout to each deadline',
    aimed,
  ]);
}

for (const rows of [loadingAndSaving, findingSprites, writingGif, keepingTime]) await rows();
