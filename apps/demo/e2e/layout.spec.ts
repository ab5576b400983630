import AxeBuilder from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { board, button, cell, expect, game, link, solutionOf, test } from './site';

const SCREENS = [
  { width: 360, height: 640, touch: true },
  { width: 390, height: 720, touch: true },
  { width: 844, height: 390, touch: true },
  { width: 1366, height: 657, touch: false },
  { width: 1920, height: 1080, touch: false },
];

const DEALT = ['Hint', 'Undo', 'New game'];
const THROWN = ['Throw', 'Undo', 'New game'];
const PAGES = {
  '/': DEALT,
  '/mines': DEALT,
  '/chain': DEALT,
  '/tiles': DEALT,
  '/dice': THROWN,
  '/craps': THROWN,
  '/craps/chips': THROWN,
  '/daily': ['Hint', 'Undo'],
  '/campaign/1': ['Hint', 'Undo'],
};

/** All of it is on the screen, with the page at its top, and none of it under the tabs. */
async function expectInView(part: Locator): Promise<void> {
  await expect(part).toBeInViewport({ ratio: 0.99 });
  const isClear = await part.evaluate((element) => {
    const own = element.getBoundingClientRect();
    const tabs = document.querySelector('.tabs')?.getBoundingClientRect() as DOMRect;
    return !scrollY && (!tabs.height || own.bottom <= tabs.top || own.left >= tabs.right);
  });
  expect(isClear, `${part}`).toBe(true);
}

async function expectNoViolations(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
}

const placesOf = (page: Page): Promise<unknown> =>
  Promise.all([board(page).boundingBox(), page.locator('.lights-toolbar').boundingBox()]);

for (const { width, height, touch } of SCREENS) {
  test.describe(`${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: touch, isMobile: touch });
    const use = (control: Locator): Promise<void> => (touch ? control.tap() : control.click());

    for (const [route, actions] of Object.entries(PAGES)) {
      test(`${route} shows the whole game, and a move shifts nothing`, async ({ page }) => {
        await page.goto(`#${route}`);
        await expect(button(page, actions[0])).toHaveAttribute('aria-disabled', 'false');
        const surface = route === '/craps/chips' ? page.locator('.lights-stage') : board(page);
        await expectInView(surface);
        await expectInView(page.locator('.lights-status'));
        for (const name of actions) await expectInView(button(page, name));
        const box = (await surface.boundingBox()) ?? { width: 0, height: 0 };
        expect(Math.max(box.width / width, box.height / height)).toBeGreaterThan(0.55);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);

        const before = await placesOf(page);
        await use(button(page, actions[0]));
        await expect(
          page.locator('.lights [data-hint], .lights [data-rolls="1"]').first(),
        ).toBeVisible();
        expect(await placesOf(page)).toEqual(before);
        // axe is slow, and the other sizes are laid out as one of these.
        if (width === 360 || width === 1366 || route === '/mines') await expectNoViolations(page);
      });
    }

    test('a level’s win shows its stars and the way on', async ({ page }) => {
      await page.goto('#/campaign/1');
      const moves = await solutionOf(page);
      const before = await placesOf(page);
      for (const move of moves) await use(cell(page, move));
      await expect(game(page)).toHaveAttribute('data-status', 'won');
      await expectInView(page.locator('.bar').getByRole('img', { name: '3 of 3 stars' }));
      await expectInView(link(page, 'Next level'));
      expect(await placesOf(page)).toEqual(before);
      await expectNoViolations(page);
    });
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: SCREENS[0], hasTouch: true, isMobile: true });

  async function fromMenu(page: Page, action: string): Promise<Locator> {
    await button(page, 'Menu').tap();
    return page.locator(`[data-action="${action}"]`);
  }

  test('sound is on at first, and the switch is remembered in every game', async ({ page }) => {
    await page.goto('#/chain');
    const sound = await fromMenu(page, 'sound');
    await expect(sound).toHaveAttribute('aria-pressed', 'true');
    await expectNoViolations(page);
    await sound.tap();
    await page.goto('#/mines');
    await page.reload();
    await expect(await fromMenu(page, 'sound')).toHaveAttribute('aria-pressed', 'false');
  });

  test('settings open in view, and two fingers zoom an expert board', async ({ page }) => {
    await page.goto('#/mines');
    await (await fromMenu(page, 'settings')).tap();
    await expectInView(button(page, 'Expert'));
    await button(page, 'Expert').tap();
    await button(page, 'Close').tap();
    await expect(page.locator('[data-zoomable]')).toBeVisible();
    const sizeOfCell = async (): Promise<number> => (await cell(page, 0).boundingBox())?.width ?? 0;
    const before = await sizeOfCell();
    const fingers = await page.context().newCDPSession(page);
    const apart = (by: number): { x: number; y: number }[] =>
      [180 - by, 180 + by].map((x) => ({ x, y: 250 }));
    await fingers.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: apart(40) });
    for (const by of [60, 80]) {
      await fingers.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: apart(by) });
    }
    await fingers.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(sizeOfCell).toBeCloseTo(before * 2, 0);
    await expect(page.locator('[data-cell]:not([data-state="hidden"])')).toHaveCount(0);
  });
});
