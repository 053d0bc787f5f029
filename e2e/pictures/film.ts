// Films the real window. The page's clock is moved on by one frame for each screenshot, so the film is smooth on a slow
// machine too. The time that the editor takes to read or write a file is not filmed.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { drawHands, pickUpImage } from './hands';
import { expect } from './test';

const FRAME_MS = 50;
const LABELS = { ArrowLeft: '←', ArrowRight: '→' };

const labelOf = (key) => LABELS[key] ?? key[0].toUpperCase() + key.slice(1);

export class Film {
  frames = [];
  hands = { keys: [] };

  static async start({ page }) {
    await page.clock.install({ time: 0 });
    // Far ahead, since the editor's loop does not expect time to go back.
    await page.clock.pauseAt(3_600_000);
    return Object.assign(new Film(), { page, session: await page.context().newCDPSession(page) });
  }

  /** `eachFrame` is told how much of the time has passed, from 0 to 1. */
  async roll(seconds, eachFrame?) {
    const count = Math.round((1000 * seconds) / FRAME_MS);
    for (let frame = 1; frame <= count; frame++) {
      await eachFrame?.(frame / count);
      await this.page.clock.runFor(FRAME_MS);
      await this.page.evaluate(drawHands, this.hands);
      const { data } = await this.session.send('Page.captureScreenshot', { optimizeForSpeed: true });
      this.frames.push(Buffer.from(data, 'base64'));
    }
  }

  async waitFor(part) {
    const isShown = async () => {
      await this.page.clock.runFor(1);
      return part.isVisible();
    };
    await expect.poll(isShown, { intervals: [20] }).toBe(true);
  }

  /** `move` makes the real pointer follow the drawn one. */
  glide(to, seconds, move = ({ x, y }) => this.page.mouse.move(x, y)) {
    const from = this.hands.pointer;
    return this.roll(seconds, (share) => {
      const eased = (1 - Math.cos(Math.PI * share)) / 2;
      this.hands.pointer = { x: from.x + (to.x - from.x) * eased, y: from.y + (to.y - from.y) * eased };
      return move(this.hands.pointer);
    });
  }

  async click(part, seconds) {
    const { x, y, width, height } = await part.boundingBox();
    await this.glide({ x: x + width / 2, y: y + height / 2 }, seconds);
    await this.page.mouse.down();
    await this.page.mouse.up();
    this.hands.isClicking = true;
    await this.roll(0.1);
    this.hands.isClicking = false;
  }

  /** Carries an image over the window, as from a file manager, and drops it. */
  async dropImage(path, seconds) {
    await this.page.evaluate(pickUpImage, [...readFileSync(path)]);
    const [width, height] = await this.page.evaluate(() => [innerWidth, innerHeight]);
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    const send = (type, point) => this.session.send('Input.dispatchDragEvent', { type, ...point, data });
    const middle = { x: width / 2, y: height / 2 };
    Object.assign(this.hands, { isCarrying: true, pointer: { x: width * 0.75, y: height * 0.6 } });
    await send('dragEnter', this.hands.pointer);
    await this.glide(middle, seconds / 2, (point) => send('dragOver', point));
    await this.roll(seconds / 2);
    await send('drop', middle);
    this.hands.isCarrying = false;
  }

  /** A letter in each frame. */
  async type(text) {
    for (const letter of text) await this.roll(FRAME_MS / 1000, () => this.page.keyboard.type(letter));
  }

  /** Holds a key for a time, or while some other steps are taken. */
  async hold(key, during) {
    await this.page.keyboard.down(key);
    this.hands.keys.push(labelOf(key));
    await (typeof during === 'number' ? this.roll(during) : during());
    await this.page.keyboard.up(key);
    this.hands.keys.pop();
  }

  saveAsGif(path) {
    const colors = 'split[a][b];[a]palettegen[colors];[b][colors]paletteuse=dither=none';
    const gif = execFileSync(
      'ffmpeg',
      `-v error -f image2pipe -framerate ${1000 / FRAME_MS} -i - -lavfi ${colors} -f gif -`.split(' '),
      { input: Buffer.concat(this.frames), maxBuffer: 2 ** 28 },
    );
    execFileSync('gifsicle', ['-O3', '--loopcount', '--output', path], { input: gif });
  }
}
