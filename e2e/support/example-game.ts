import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { xdotool } from './display';

/** The running example game, as a player sees and works it. */
export class ExampleGame {
  /** `built` is what `buildExampleGame` gave. Its sound goes to the file `audio`. */
  static async start({ program, cwd }, display, audio = '/dev/null') {
    const env = {
      ...process.env,
      ...display.env,
      SDL_AUDIODRIVER: 'disk',
      SDL_DISKAUDIOFILE: audio,
      // With no GPU, OpenGL would take a whole core.
      SDL_RENDER_DRIVER: 'software',
      SDL_FRAMEBUFFER_ACCELERATION: '0',
    };
    const game = Object.assign(new ExampleGame(), { display, log: '' });
    game.process = spawn(program, { cwd, env, stdio: ['ignore', 'ignore', 'pipe'] });
    game.process.stderr.on('data', (text) => (game.log += text));
    game.window = await xdotool(display, 'search', '--sync', '--onlyvisible', '--name', '^Pip [|]');
    return game;
  }

  title() {
    return xdotool(this.display, 'getwindowname', this.window);
  }

  async press(...keys) {
    await xdotool(this.display, 'windowactivate', '--sync', this.window);
    await xdotool(this.display, 'key', ...keys);
  }

  async hold(key, during) {
    await xdotool(this.display, 'keydown', key);
    await during();
    await xdotool(this.display, 'keyup', key);
  }

  /** Steps the paused game, and gives what its title then says of the hero and the dummy. */
  async step(count) {
    const stepsSoFar = async () => Number(/Step (\d+)/.exec(await this.title())?.[1]);
    await expect.poll(stepsSoFar).not.toBeNaN();
    const wanted = (await stepsSoFar()) + count;
    await this.press(...Array(count).fill('period'));
    await expect.poll(stepsSoFar).toBe(wanted);
    return (await this.title()).split(': ')[1];
  }

  /** Its window, in the format that these options of ffmpeg give. */
  grab(format) {
    const args = `-v error -f x11grab -draw_mouse 0 -window_id ${this.window} -i ${this.display.env.DISPLAY} -frames:v 1 ${format} -`;
    return execFileSync('ffmpeg', args.split(' '), { maxBuffer: 2 ** 26 });
  }

  /** Whether its window has a pixel of this colour. */
  shows(color) {
    return this.grab('-f rawvideo -pix_fmt rgba').includes(Buffer.from([...color, 255]));
  }

  /** By its own key. Gives its exit code. */
  async quit() {
    const exited = once(this.process, 'exit');
    await this.press('Escape');
    return (await exited)[0];
  }
}
