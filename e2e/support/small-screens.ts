// The small screens that must work, and what must hold on them.
import { writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';

/** `content` is the page's size at an interface scale of 1, without the task bar, the title and the menu. */
export const SMALL_SCREENS = {
  'display-100': { content: [1366, 670] },
  'display-125': { content: [1093, 516], displayScale: 1.25 },
  'display-150': { content: [911, 430], displayScale: 1.5 },
  'interface-125': { content: [1366, 670], interfaceScale: 1.25 },
  'interface-150': { content: [1366, 670], interfaceScale: 1.5 },
  'window-100': { content: [900, 533] },
  'window-150': { content: [900, 533], interfaceScale: 1.5 },
};

/** Also below the window's least size, as on a screen that has no more. */
export async function resize(editor, [width, height], interfaceScale = 1) {
  await editor.inMain(
    ({ BrowserWindow }, size) => {
      const [window] = BrowserWindow.getAllWindows();
      window.setMinimumSize(1, 1);
      window.setContentSize(...size);
    },
    [width, height],
  );
  await editor.page.waitForFunction(
    ([width, height]) => Math.abs(innerWidth - width) <= 2 && Math.abs(innerHeight - height) <= 2,
    [width / interfaceScale, height / interfaceScale],
  );
  await editor.settle();
}

export async function startOn(
  { content, displayScale, interfaceScale = 1 },
  { start, files },
  args,
  language = 'en',
) {
  files.write({
    '../user/settings.json': JSON.stringify({ version: 1, preferences: { interfaceScale, language } }),
  });
  const flags = displayScale ? [`--force-device-scale-factor=${displayScale}`] : [];
  const editor = await start([...args, ...flags], { size: null });
  await resize(editor, content, interfaceScale);
  return editor;
}

/** By main, since the page's own screenshots are cropped under an interface scale. */
export async function savePicture(editor, path) {
  const png = await editor.inMain(async ({ BrowserWindow }) =>
    (await BrowserWindow.getAllWindows()[0].capturePage()).toPNG().toString('base64'),
  );
  writeFileSync(path, png, 'base64');
}

export async function expectToFit({ page }, screen) {
  await expect
    .configure({ soft: true, timeout: 2000 })
    .poll(() => page.evaluate(misfits), screen)
    .toEqual([]);
}

/** Runs in the page: all that has too little room, or cannot be seen or scrolled to. */
function misfits() {
  // Lanes that were opened in a window too low for them have some of its room.
  const LEAST_ART = {
    width: 200,
    height: document.querySelector('[data-opens=lanes][aria-pressed=true]') ? 80 : 130,
  };
  const found = [];
  const all = (selector, within = document) =>
    [...within.querySelectorAll(selector)].filter((each) =>
      each.checkVisibility({ visibilityProperty: true }),
    );
  const nameOf = (element) => element.ariaLabel || element.innerText || element.className;
  const sticksOut = (inner, outer, [start, end]) =>
    inner[start] < outer[start] - 1 || inner[end] > outer[end] + 1;
  const AXES = { overflowX: ['left', 'right'], overflowY: ['top', 'bottom'] };
  const view = new DOMRect(0, 0, innerWidth, innerHeight);

  /** Nothing may scroll sideways but the tabs, the code to paste and the frame data. */
  const isCutOff = (element, mayScroll) =>
    Object.entries(AXES).some(([overflow, sides]) => {
      const box = element.getBoundingClientRect();
      for (let outer = element; !outer.matches('dialog, .popover, .drawer, .notices, body');) {
        outer = outer.parentElement;
        const kind = getComputedStyle(outer)[overflow];
        const isSideways = overflow === 'overflowX' && !outer.matches('.tabs, pre, .moves-page:has(table)');
        if (mayScroll && kind === 'auto' && !isSideways && !outer.matches('.pane')) return false;
        if (kind !== 'visible' && sticksOut(box, outer.getBoundingClientRect(), sides)) return true;
      }
      return sticksOut(box, view, sides);
    });

  for (const art of all('.surface:is([data-panel=sheet], [data-panel=playtest])')) {
    const { width, height } = art.getBoundingClientRect();
    if (width < LEAST_ART.width || height < LEAST_ART.height) found.push(`the art has ${width}×${height}`);
  }
  for (const control of all(
    'button:not([tabindex="-1"]), select, input, h1, h2, dialog, .popover, .notice, .status-bar > *',
  ))
    if (isCutOff(control, true)) found.push(`cut off: ${nameOf(control)}`);
  for (const main of all('[role=tab][aria-selected=true], dialog :is(.actions, .import-footer) button'))
    if (isCutOff(main, false)) found.push(`out of view: ${nameOf(main)}`);
  for (const stage of all('.playtest-stage')) {
    const { x, y, width, height } = stage.getBoundingClientRect();
    const character = { x: x + width / 2, y: y + height * 0.6 };
    for (const cover of all('.playtest-card, .playtest-keys')) {
      const { left, top, right, bottom } = cover.getBoundingClientRect();
      if (left < character.x && character.x < right && top < character.y && character.y < bottom)
        found.push(`${cover.className} covers the character`);
    }
  }
  if (all('.banner').length > 1 || all('.notice').length > 1) found.push('messages are piled up');
  for (const notice of all('.notice')) {
    const box = notice.getBoundingClientRect();
    for (const panel of all('.timeline, .inspector')) {
      const { left, top } = panel.getBoundingClientRect();
      if (box.right > left && box.bottom > top) found.push(`a notice covers the ${panel.className}`);
    }
  }
  return found;
}
