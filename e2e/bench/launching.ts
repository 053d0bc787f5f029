import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { writeCharacter, writeGame } from './inputs';
import { compare, median, mediansInTurn, samplesInTurn, sized, timed } from './measure';
import { SPRITE_IS_DRAWN, until } from './windows';

/** Proportional set size, so that pages which the processes share count once. */
async function megabytesOf(window) {
  const ids = await window.inMain((electron) => electron.app.getAppMetrics().map(({ pid }) => pid));
  const sizeOf = (id) => Number(/^Pss:\s*(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'))[1]);
  return ids.reduce((sum, id) => sum + sizeOf(id), 0) / 1024;
}

export async function launching({ scratch, display, openBare, openEditor }) {
  cpSync('examples/pip', join(scratch, 'pip'), { recursive: true });
  const measure = (open, isDrawn) => async () => {
    const began = Date.now();
    const window = await open();
    const time = (await until(window, isDrawn)) - began;
    await sleep(sized(1_500, 0));
    const memory = await megabytesOf(window);
    await window.app.close();
    return { time, memory };
  };
  const samples = await samplesInTurn(
    9,
    measure(() => openEditor([join(scratch, 'pip/walk.xml')], 'launching'), SPRITE_IS_DRAWN),
    measure(openBare, 'document.querySelector("h1")'),
  );
  const [ours, bare] = samples.map((each) => ({
    time: median(each.map(({ time }) => time)),
    memory: median(each.map(({ memory }) => memory)),
  }));

  const project = join(scratch, 'godot');
  mkdirSync(project);
  writeFileSync(join(project, 'project.godot'), 'config_version=4\n');
  const args = ['--video-driver', 'GLES2', '--audio-driver', 'Dummy', '-e', '-q', '--path', project];
  const env = { ...process.env, ...display.env, HOME: project };
  const [godot] = await mediansInTurn(3, () =>
    timed(() => execFileSync('godot3', args, { env, stdio: 'ignore' })),
  );

  compare('Launch to the first drawn frame', ours.time, ['bare window', bare.time], 1.25);
  compare('The same', ours.time, ['Godot 3 opened and quit', godot]);
  compare('Memory with that file playing', ours.memory, ['bare window', bare.memory], 1.3, 'MB');
}

export async function openingFolders({ scratch, openEditor }) {
  const measure = (folder) => async () => {
    const editor = await openEditor([]);
    await editor.page.locator('main').waitFor();
    await sleep(sized(500, 0));
    const time = await timed(async () => {
      await editor.drop(folder);
      const rows = 'Array.from(document.querySelectorAll(".library-row.file"))';
      const rowsAreRead = `${rows}.length > 0 && ${rows}.every((row) => /frames/.test(row.textContent))`;
      await until(editor, `(${SPRITE_IS_DRAWN}) && ${rowsAreRead}`);
    });
    await editor.kill();
    return time;
  };
  const folder = (count) => measure(writeCharacter(join(scratch, `folder-${count}`), count));
  const [many, few] = await mediansInTurn(5, folder(sized(1_000, 20)), folder(10));
  compare('Open a folder of 1,000 animations', many, ['a folder of 10', few], 3);

  const game = (count) => measure(writeGame(join(scratch, `game-${count}`), count, 10 * count));
  const [large, small] = await mediansInTurn(9, game(sized(2_000, 20)), game(10));
  compare('Open a game of 2,000 animations among 20,000 files', large, ['10 among 100', small], 2);
}
