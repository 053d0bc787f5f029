import { expect } from '@playwright/test';
import axe from 'axe-core';

/** axe finds nothing serious or critical in what is on screen, in either theme. */
export async function expectAccessible({ page }, screen = '') {
  // Once for a page: loading axe takes as long as a check.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    // A colour that is still fading would be judged halfway.
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.cancel()));
    const violations = await page.evaluate(
      async () => (await window.axe.run({ resultTypes: ['violations'] })).violations,
    );
    const serious = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(serious, `${screen} in the ${colorScheme} theme`).toEqual([]);
  }
}

/** The labels and buttons whose text does not fit them. Users' own names may end in an ellipsis. */
export const clippedTexts = ({ page }) =>
  page.locator('button, label, h2, h3, th, dt, legend').evaluateAll((all) =>
    all
      .filter((element) => element.innerText && element.clientWidth > 1 && !element.matches('.ellipsis'))
      .filter((element) => element.scrollWidth > element.clientWidth + 1)
      .map((element) => element.innerText),
  );
