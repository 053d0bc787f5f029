import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { blankPixels } from '../../shared/sheet/pixels';
import { paste } from '../../shared/sheet/sheets.fixture';
import { asPng, drawnSheet, longAnimation } from './inputs';
import { bound, compare, percentile, sized } from './measure';
import { SPRITE_IS_DRAWN, until } from './windows';

const FRAMES = sized(600, 10);
const REPEATS = sized(80, 3);
/** Not a whole number of frames, so that input arrives at every point of one. */
const PAUSE_MS = 43;

const read = ({ page }, expression) => page.evaluate(`probe.${expression}`);

async function withProbe(window) {
  await window.page.addInitScript({ path: join(import.meta.dirname, 'probe.js') });
  await window.page.reload();
  return window;
}

async function latencyOf(editor, act) {
  await read(editor, 'latencies.length = 0');
  for (let count = 0; count < REPEATS; count++) {
    await act(count);
    await sleep(PAUSE_MS);
  }
  const latencies = await read(editor, 'latencies');
  if (latencies.length < REPEATS * 0.6) throw new Error(`Only ${latencies.length} inputs were painted`);
  return percentile(latencies, 0.95);
}

async function dragLatency(editor, { x, y }) {
  const { mouse } = editor.page;
  await mouse.move(x, y);
  await mouse.down();
  const latency = await latencyOf(editor, (count) => mouse.move(x + 40 + (count % 2) * 40, y));
  await mouse.up();
  await until(editor, 'document.title.startsWith("●")');
  await editor.press('Control+z');
  return latency;
}

/** With the whole sheet in view, and so every keyframe on it. */
async function inputLatencies(editor) {
  const timeline = await editor.panel('timeline').boundingBox();
  await editor.press('Home');
  await editor.page.mouse.move(0, 0);
  const edge = { x: timeline.x + 12, y: timeline.y + 60 };
  const cursor = () => editor.panel('timeline').evaluate((element) => element.style.cursor);
  // The end of the first keyframe is wherever the timeline offers to resize.
  for (edge.x += 16; !/resize/.test(await cursor()); edge.x += 2) {
    await editor.page.mouse.move(edge.x, edge.y);
    await editor.settle();
  }
  const Retime = await dragLatency(editor, edge);

  await editor.panel('sheet').focus();
  const Nudge = await latencyOf(editor, () => editor.press('Shift+ArrowDown'));
  // A run of nudges is one step. An undo ends the run, so this makes a step for each that is measured.
  for (let step = 0; step < REPEATS; step++) await editor.press('Shift+ArrowDown', 'Control+z', 'Control+y');
  const Undo = await latencyOf(editor, () => editor.press('Control+z'));

  const sheet = await editor.panel('sheet').boundingBox();
  await editor.press('2');
  const Drag = await dragLatency(editor, { x: sheet.x + sheet.width / 2, y: sheet.y + sheet.height / 2 });
  return { Drag, Nudge, Retime, Undo };
}

export async function editing({ scratch, openBare, openEditor }) {
  const [folder, side] = [join(scratch, 'large'), sized(8192, 1024)];
  const sheet = asPng(
    paste(blankPixels({ width: side, height: side }), drawnSheet(sized(100, 10), 80), 0, 0),
  );
  const open = async (count) => {
    const path = (name) => join(folder, `${count}`, name);
    mkdirSync(path(''), { recursive: true });
    writeFileSync(path('sheet.png'), sheet);
    writeFileSync(path('long.xml'), longAnimation(count));
    const editor = await openEditor([]);
    await editor.page.locator('main').waitFor();
    await withProbe(editor);
    await editor.page.locator('main').waitFor();
    await sleep(sized(1_000, 0));
    await read(editor, 'tasks.length = 0');
    await editor.drop(path('long.xml'));
    // Looking at the canvas would add to the very tasks that are measured, so it comes after them.
    await sleep(sized(5_000, 0));
    await until(editor, SPRITE_IS_DRAWN);
    await sleep(sized(1_000, 500));
    return editor;
  };

  const bare = await withProbe(await openBare());
  const emptyLoop = percentile(await read(bare, `frameTimes(${FRAMES})`), 0.99);
  await bare.kill();

  const small = await open(4);
  const usual = await inputLatencies(small);
  await small.kill();

  const editor = await open(sized(10_000, 100));
  const opening = await read(editor, 'tasks.splice(0)');
  await editor.press('o');
  await sleep(1_000);
  await read(editor, 'commits = 0');
  const playing = percentile(await read(editor, `frameTimes(${FRAMES})`), 0.99);
  compare(
    'Play 10,000 keyframes on an 8192² sheet, onion skin on: p99 frame',
    playing,
    ['empty loop', emptyLoop],
    1.1,
  );
  bound('React commits in those 600 frames', await read(editor, 'commits'), 0);
  await editor.press('o');

  for (const [name, latency] of Object.entries(await inputLatencies(editor))) {
    compare(`${name} in that document: p95 input to paint`, latency, ['4 keyframes', usual[name]], 1.5);
  }
  const longest = (tasks) => Math.max(0, ...tasks);
  bound('Longest task over 50 ms while opening it', longest(opening), 50, 'ms');
  bound(
    'Longest task over 50 ms while playing and editing it',
    longest(await read(editor, 'tasks')),
    50,
    'ms',
  );

  await sleep(1_000);
  await read(editor, 'paints = 0');
  await sleep(sized(3_000, 200));
  bound('Canvases painted in 3 s, paused and untouched', await read(editor, 'paints'), 0);
  await editor.kill();
}
