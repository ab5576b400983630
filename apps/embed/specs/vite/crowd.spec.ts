import { expect } from '@playwright/test';
import { expectHint, GAMES, GRID_GAMES, heard, move, picture, target, test, visit } from '../visit';

async function listenersOn(page, name) {
  const devtools = await page.context().newCDPSession(page);
  const { result } = await devtools.send('Runtime.evaluate', { expression: name });
  const { listeners } = await devtools.send('DOMDebugger.getEventListeners', result);
  return listeners.map(({ type }) => type).sort();
}

for (const game of GAMES) {
  test(`${game}: fifty share nothing, and leave nothing behind`, async ({ page }) => {
    await page.addInitScript(() => {
      const { setInterval, clearInterval } = window;
      const intervals = (window.intervals = new Set());
      window.setInterval = (...args) => {
        const id = setInterval(...args);
        intervals.add(id);
        return id;
      };
      window.clearInterval = (id) => (intervals.delete(id), clearInterval(id));
    });
    await visit(page, game, 'plain');
    await picture(page.locator('.lights'));
    const withOne = await listenersOn(page, 'window');

    const first = await visit(page, game, 'fifty');
    const last = page.locator('.lights').last();
    const before = await picture(last);
    expect(await listenersOn(page, 'window')).toEqual(withOne);
    // React's own, and one for all the clocks.
    expect(await listenersOn(page, 'document')).toEqual(['selectionchange', 'visibilitychange']);
    await move(first);
    if (GRID_GAMES.includes(game)) await expectHint(first);
    expect(await picture(last)).toBe(before);
    await expect(page.locator('.lights [id]')).toHaveCount(0);
    // Three for par, and one for the hint.
    expect(page.workers().length).toBeLessThanOrEqual(4);

    await page.evaluate(() => window.root.unmount());
    await expect.poll(() => page.workers()).toEqual([]);
    expect(
      await page.evaluate(() => [
        window.intervals.size,
        localStorage.length,
        document.body.querySelectorAll('*').length,
      ]),
    ).toEqual([0, 0, 1]);
  });
}

test.describe('under a finger', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  for (const game of GAMES) {
    test(`${game}: a drag scrolls the page, and a tap plays`, async ({ page }) => {
      const root = await visit(page, game, 'tall');
      const element = await target(root);
      const box = await element.boundingBox();
      const devtools = await page.context().newCDPSession(page);
      const touch = (type, ...touchPoints) =>
        devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      await Promise.all([
        touch('touchStart', { x, y }),
        ...[20, 35, 50].map((up) => touch('touchMove', { x, y: y - up })),
      ]);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
      await touch('touchCancel');
      expect(await heard(page)).toEqual([]);
      await element.tap();
      if (game === 'chain') await element.tap();
      await expect.poll(() => heard(page)).toHaveLength(1);
    });
  }
});
