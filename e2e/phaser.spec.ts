// Phaser, in a bare Electron window, plays what Keyreel exported.
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { _electron } from '@playwright/test';
import { markedCharacter, PHASER_SCRIPT, SLASH, SLASH_DATA } from '../electron/jobs/export-marks.fixture';
import { png, shownIn, strip } from '../electron/jobs/pictures.fixture';
import { findRuntime, sandboxSwitches } from '../electron/launcher/runtime';
import { APP_FOLDER, environmentFor } from './support/launch';
import { expect, test } from './support/test';

const PHASER = createRequire(import.meta.url).resolve('phaser');
const SHELL = `const { app, BrowserWindow } = require('electron');
app.whenReady().then(() => new BrowserWindow().loadFile('index.html'));`;

/** Runs in the page. Plays each animation once, a millisecond at a time, and reads each frame off the canvas. */
function playInPhaser(names) {
  const { Phaser } = globalThis;
  const play = (scene, key) => {
    const sprite = scene.add.sprite(0, 0).setOrigin(0).play(key);
    const [times, pictures] = [[], []];
    while (sprite.anims.isPlaying) {
      const { currentFrame } = sprite.anims;
      scene.renderer.preRender();
      scene.sys.render(scene.renderer);
      const { data } = scene.game.context.getImageData(0, 0, sprite.width, sprite.height);
      pictures.push([...data].map((byte) => byte.toString(16).padStart(2, '0')).join(''));
      let elapsed = 0;
      for (; sprite.anims.isPlaying && sprite.anims.currentFrame === currentFrame; elapsed++)
        sprite.anims.update(0, 1);
      times.push(elapsed / 1000);
    }
    sprite.destroy();
    return { times, pictures };
  };
  return new Promise((resolve) => {
    const scene = {
      preload() {
        this.load.aseprite('aseprite', 'aseprite/hero.png', 'aseprite/hero.json');
        this.load.atlasXML('starling', 'starling/hero.png', 'starling/hero.xml');
      },
      create() {
        const tags = this.anims.createFromAseprite('aseprite');
        const aseprite = tags.map(({ key }) => ({ name: key, ...play(this, key) }));
        const frameNames = this.textures.get('starling').getFrameNames().sort();
        const starling = names.map((name) => {
          const frames = frameNames
            .filter((frame) => frame.startsWith(name))
            .map((frame) => ({ key: 'starling', frame }));
          this.anims.create({ key: `starling ${name}`, frames });
          return play(this, `starling ${name}`).pictures;
        });
        resolve({ aseprite, starling });
      },
    };
    const audio = { noAudio: true };
    new Phaser.Game({
      type: Phaser.CANVAS,
      width: 16,
      height: 16,
      transparent: true,
      pixelArt: true,
      audio,
      scene,
    });
  });
}

/** Runs in the page. Plays an animation twice with the manual's script, and then one that has no marks. */
function readInPhaser([script, key]) {
  const { Phaser } = globalThis;
  return new Promise((resolve) => {
    const scene = {
      preload() {
        this.load.aseprite('hero', 'aseprite/hero.png', 'aseprite/hero.json');
      },
      create() {
        this.anims.createFromAseprite('hero');
        const sprite = this.add.sprite(0, 0);
        const [events, origins] = [[], []];
        new Function('sprite', script)(sprite);
        const noteOrigin = () => origins.push([sprite.displayOriginX, sprite.displayOriginY]);
        sprite.on('animationstart', noteOrigin).on('animationupdate', noteOrigin);
        sprite.on('keyreel-event', (event) => events.push(event));
        sprite.play({ key, repeat: 1 });
        while (sprite.anims.isPlaying) sprite.anims.update(0, 1);
        const data = this.anims.get(key).frames.map(({ frame }) => frame.customData.keyreel);
        resolve({ data, events, origins, place: [sprite.x, sprite.y] });
      },
    };
    new Phaser.Game({ type: Phaser.CANVAS, audio: { noAudio: true }, scene });
  });
}

function exportToGame(files, format, ...args) {
  const out = files.path(`game/${format}`);
  execFileSync(process.execPath, [APP_FOLDER, 'export', ...args, '--format', format, '--out', out], {
    stdio: 'pipe',
  });
}

async function inPhaser({ display, files }, work, argument) {
  files.write({
    'game/main.cjs': SHELL,
    'game/package.json': '{ "main": "main.cjs" }',
    'game/index.html': '<!doctype html><body></body>',
  });
  const app = await _electron.launch({
    executablePath: findRuntime().executable,
    args: [...sandboxSwitches(), files.path('game'), `--user-data-dir=${join(files.home, 'user')}`],
    env: environmentFor(display, files.home),
  });
  try {
    const page = await app.firstWindow();
    await page.waitForURL(/index.html/);
    await page.addScriptTag({ path: join(PHASER, '../../dist/phaser.min.js') });
    return await page.evaluate(work, argument);
  } finally {
    await app.close();
  }
}

test('Phaser shows the same frames for the same times', async ({ display, files }) => {
  files.write({
    'sheet.png': png(48, 4, (x, y) => (x % 5 === y ? [0, 0, 0, 0] : [x * 5, y * 40, 200, 255])),
    'hit.xml': strip('hit', [0.05, 0.3], { loop: false }),
    'walk.xml': strip('walk', [0.1, 0.25, ...Array(10).fill(0.08)]),
  });
  for (const format of ['aseprite', 'starling'])
    exportToGame(files, format, files.path('hit.xml'), files.path('walk.xml'), '--extrude', '1');
  const ours = await shownIn(files.path());
  expect(await inPhaser({ display, files }, playInPhaser, ['hit', 'walk'])).toEqual({
    aseprite: ours.map(({ name, times, pictures }) => ({ name, times, pictures })),
    starling: ours.map(({ pictures }) => pictures),
  });
});

test('Phaser gives the marks back, and the manual’s script plays them', async ({ display, files }) => {
  files.write(markedCharacter('.'));
  exportToGame(files, 'aseprite', files.path(), '--scale', '2');
  const twice = (items) => [...items, ...items];
  expect(await inPhaser({ display, files }, readInPhaser, [PHASER_SCRIPT, SLASH])).toEqual({
    data: SLASH_DATA,
    events: twice(SLASH_DATA.flatMap(({ events }) => events)),
    origins: twice(SLASH_DATA.map(({ pivot }) => [pivot.x, pivot.y])),
    place: [20, -2],
  });
});
