import { once } from 'node:events';
import { Transformer } from '@napi-rs/image';
import { expect } from '@playwright/test';
import { answerFileDialog, xdotool } from './display';
import { inMain } from './launch';
import { anyOf } from './samples';

/** The running editor, as a designer sees and works it. */
export class EditorWindow {
  constructor({ app, page }, display) {
    Object.assign(this, { app, page, display, process: app?.process() });
    /** What it has written to standard error. */
    this.terminal = '';
    this.process?.stderr.on('data', (text) => (this.terminal += text));
  }

  inMain(work, argument?) {
    return inMain(this.app, work, argument);
  }

  async press(...chords) {
    for (const chord of chords) await this.page.keyboard.press(chord);
  }

  /** Through the X server, so that the native menu sees the keys too. */
  async pressOnKeyboard(...chords) {
    const window = await xdotool(this.display, 'search', '--sync', '--onlyvisible', '--name', 'Keyreel$');
    await xdotool(this.display, 'windowactivate', '--sync', window);
    await xdotool(this.display, 'key', ...chords);
  }

  drop(...files) {
    return this.dropAt({ x: 500, y: 300 }, ...files);
  }

  async dropAt({ x, y }, ...files) {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await session.send('Input.dispatchDragEvent', { type, x, y, data });
    }
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  field(name) {
    return this.page.getByRole('textbox', { name, exact: true });
  }

  tab(name) {
    return this.page.getByRole('tab', { name });
  }

  panel(name) {
    return this.page.locator(`[data-panel="${name}"]:visible`);
  }

  async enter(name, text) {
    await this.field(name).click();
    await this.press('ControlOrMeta+a');
    await this.page.keyboard.type(text);
    await this.press('Enter');
  }

  /** Runs a command from the palette. */
  async command(name) {
    await this.press('ControlOrMeta+k');
    await this.page.getByPlaceholder('Type a command…').fill(name);
    await this.page
      .getByRole('menuitem')
      .filter({ has: this.page.getByText(name, { exact: true }) })
      .click();
    await this.settle();
  }

  /** Chooses a command in the native menu, whatever its name in this language. */
  async choose(id) {
    const click = ({ Menu }, id) => {
      const item = Menu.getApplicationMenu().getMenuItemById(id);
      if (item.enabled) item.click();
      return item.enabled;
    };
    await expect.poll(() => this.inMain(click, id)).toBe(true);
    await this.settle();
  }

  answerFileDialog(title, path) {
    return answerFileDialog(this.display, title, path);
  }

  async save() {
    await this.press('ControlOrMeta+s');
    await expect(this.page).not.toHaveTitle(/●/);
  }

  /** The window shows at once, and reads the rest of the project afterwards. */
  waitForReading() {
    return expect(this.page.locator('main[aria-busy=true], .status-bar [aria-busy=true]')).toHaveCount(0);
  }

  /** Waits for waiting input to be taken and drawn. */
  settle() {
    return this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }

  async drag(from, to, { release = true, button = 'left' } = {}) {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down({ button });
    await this.page.mouse.move(to.x, to.y, { steps: 4 });
    await this.settle();
    if (release) await this.page.mouse.up({ button });
  }

  /** What is on screen in a panel. `find` gives the box, in the page's coordinates, of the pixels of a colour. */
  async look(panel) {
    await this.settle();
    const box = await this.panel(panel).boundingBox();
    const image = new Transformer(await this.page.screenshot());
    const { width } = await image.metadata();
    const ratio = await this.page.evaluate(() => devicePixelRatio);
    const data = await image.rawPixels();
    const channels = (await image.metadata()).colorType === 2 ? 3 : 4;
    const find = (isWanted) => {
      const test = Array.isArray(isWanted) ? anyOf([isWanted]) : isWanted;
      const found = { left: Infinity, top: Infinity, right: 0, bottom: 0, count: 0 };
      for (let y = Math.ceil(box.y * ratio); y < Math.floor((box.y + box.height) * ratio); y++) {
        for (let x = Math.ceil(box.x * ratio); x < Math.floor((box.x + box.width) * ratio); x++) {
          const at = (y * width + x) * channels;
          if (!test([data[at], data[at + 1], data[at + 2]])) continue;
          found.left = Math.min(found.left, x);
          found.top = Math.min(found.top, y);
          found.right = Math.max(found.right, x + 1);
          found.bottom = y + 1;
          found.count++;
        }
      }
      if (found.count === 0) return undefined;
      const [x, y] = [found.left / ratio, found.top / ratio];
      const size = { width: found.right / ratio - x, height: found.bottom / ratio - y };
      return { x, y, ...size, count: found.count, middle: { x: x + size.width / 2, y: y + size.height / 2 } };
    };
    return { find };
  }

  /** Where a colour is in a panel, once it shows there. */
  async whereIs(panel, color) {
    let box;
    const find = async () => (box = (await this.look(panel)).find(color));
    // The usual pause of a second would keep in step with a loop, and so see the same keyframe each time.
    await expect.poll(find, { intervals: [0] }).toBeTruthy();
    return box;
  }

  get isRunning() {
    return this.process.exitCode === null && this.process.signalCode === null;
  }

  /** Ends the app as a crash would. */
  async kill() {
    if (!this.isRunning) return;
    const exited = once(this.process, 'exit');
    // Its whole process group, so that no helper process is left writing.
    if (process.platform === 'win32') this.process.kill();
    else process.kill(-this.process.pid, 'SIGKILL');
    await exited;
  }

  /** Quits by the keyboard, answering the question about unsaved work if one is expected. */
  async quit(answer?) {
    const exited = once(this.process, 'exit');
    const pageGone = () => undefined;
    await this.press('ControlOrMeta+q').catch(pageGone);
    if (answer)
      await this.page
        .getByRole('dialog')
        .getByRole('button', { name: answer, exact: true })
        .click()
        .catch(pageGone);
    await exited;
  }
}
