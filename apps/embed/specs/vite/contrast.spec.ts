import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { GAMES, move, test, visit } from '../visit';

test.use({ bypassCSP: true, viewport: { width: 1000, height: 8000 } });

for (const game of GAMES) {
  test(`${game}: axe finds nothing in any theme`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await visit(page, game, 'themes');
    for (const root of await page.locator('.lights').all()) await move(root);
    const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
    const { violations } = await new AxeBuilder({ page }).withTags(tags).analyze();
    expect(violations.flatMap(({ nodes }) => nodes.map((node) => node.failureSummary))).toEqual([]);
  });
}

// axe judges no shapes, and passes over text that is one character long.
for (const [game, what, selector, property, ground, least] of [
  ['toggle', 'lit cells', '[data-state="1"]', 'backgroundColor', '[data-state="0"]', 3],
  ['chain', 'dots', '[data-cell] > i', 'backgroundColor', '.lights-board', 3],
  ['dice', 'dice', '[data-face]', 'backgroundColor', '.lights-tray', 3],
  ['mines', 'numbers', '[data-cell] > b', 'color', '[data-state="0"]', 4.5],
  ['tiles', 'numbers', '[data-state="1"] > b', 'color', '[data-state="1"]', 4.5],
]) {
  test(`${game}: ${what} stand out in every theme`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await visit(page, game, 'themes');
    for (const root of await page.locator('.lights').all()) {
      await move(root);
      await page.mouse.move(0, 0);
      const ratios = await root.evaluate(contrasts, [selector, property, ground]);
      const theme = await root.getAttribute('data-lights-theme');
      expect(ratios, theme).not.toEqual([]);
      expect.soft(Math.min(...ratios), theme).toBeGreaterThanOrEqual(least);
    }
  });
}

function contrasts(root, [selector, property, groundSelector]) {
  const paint = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  const luminance = (...layers) => {
    for (const color of layers) {
      paint.fillStyle = color;
      paint.fillRect(0, 0, 1, 1);
    }
    const [red, green, blue] = [...paint.getImageData(0, 0, 1, 1).data].map((byte) =>
      byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const ground = getComputedStyle(root.querySelector(groundSelector)).backgroundColor;
  return [...root.querySelectorAll(selector)].map((element) => {
    const ratio = luminance(ground, getComputedStyle(element)[property]) / luminance(ground);
    return Math.max(ratio, 1 / ratio);
  });
}
