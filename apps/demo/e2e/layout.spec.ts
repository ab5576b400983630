import AxeBuilder from '@axe-core/playwright';
import { create, encode } from '@lights/core';
import type { Locator, Page } from '@playwright/test';
import { SCREENS } from './screens';
import { board, button, cell, expect, game, link, solutionOf, stat, test } from './site';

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

const boxOf = (part: Locator): Promise<DOMRect> =>
  part.evaluate((element) => element.getBoundingClientRect().toJSON());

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
        if (width === 360 || width === 1366 || (route === '/mines' && width > 700))
          await expectNoViolations(page);
      });
    }

    test('the help mark covers no cell, and every button shows its name', async ({ page }) => {
      await page.goto('#/mines');
      await use(button(page, 'Hint'));
      const mark = page.locator('.lights-helped');
      await expectInView(mark);
      const [own, tray] = [await boxOf(mark), await boxOf(page.locator('.lights-board'))];
      expect(own.top >= tray.bottom - 0.5 || own.left >= tray.right).toBe(true);
      for (const name of await page.locator('.lights-toolbar span').all()) {
        expect((await boxOf(name)).width).toBeGreaterThan(20);
        expect(await name.evaluate((each) => each.scrollWidth - each.clientWidth)).toBeLessThan(2);
      }
    });

    test('the dice-only craps shows the way to the table', async ({ page }) => {
      await page.goto('#/craps');
      const way = touch
        ? button(page, 'Bet play chips at the table')
        : page.getByRole('radio', { name: 'With play chips' });
      await expectInView(way);
      await use(way);
      await expect(page).toHaveURL(/craps\/chips$/);
    });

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

  test('the daily shows its rule, and after midnight the way to the new one', async ({ page }) => {
    await page.clock.setFixedTime('2027-01-02T23:59');
    await page.goto('#/daily');
    await cell(page, 0).tap();
    await expectInView(page.getByText('a knight’s move away'));
    await page.clock.setFixedTime('2027-01-03T00:01');
    await page.locator('body').dispatchEvent('visibilitychange');
    await expectInView(link(page, 'Play today’s puzzle'));
    await expectInView(page.getByText('a knight’s move away'));
  });

  test('a shared puzzle keeps its goal in view', async ({ page }) => {
    await page.goto(`#/g/${encode(create({ preset: 'classic', seed: 1 }))}`);
    await cell(page, 0).tap();
    await expect(stat(page, 'par')).toHaveText(/\d/);
    // Time for a remark, were there to be one.
    await page.waitForTimeout(1000);
    await expect(page.locator('.lights-status')).toContainText('Turn all the lights off.');
  });

  test('More lights only the open page, and Craps leads to the table', async ({ page }) => {
    await page.goto('#/chain');
    await button(page, 'More').tap();
    await link(page, 'Dice').hover();
    await expect(link(page, 'Dice')).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
    await link(page, 'Craps').tap();
    await expect(stat(page, 'chips')).toHaveText('100');
  });

  test('a slow page says so clear of the wordmark', async ({ page }) => {
    await page.route('**/MinesPage*', () => {});
    await page.goto('#/mines', { waitUntil: 'commit' });
    const note = await boxOf(page.getByText('Loading…'));
    expect(note.top).toBeGreaterThan((await boxOf(page.locator('.brand'))).bottom);
  });

  test('a replay can be stopped without the menu', async ({ page }) => {
    await page.goto('#/chain');
    await button(page, 'Best score').tap();
    await expect(stat(page, 'best')).toHaveText(/\d/);
    await (await fromMenu(page, 'replay')).tap();
    await button(page, 'Replay').tap();
    await expect(stat(page, 'score')).toHaveText('0');
  });

  test('the puck stands in the column of the point alone', async ({ page }) => {
    await page.goto('#/craps/chips');
    const puck = page.locator('.lights-puck[data-on="true"]:not([data-stop])');
    do await button(page, 'Throw').tap();
    while ((await stat(page, 'point').textContent()) === '–');
    const point = await stat(page, 'point').textContent();
    const column = await boxOf(page.locator(`[data-bet="place"][data-number="${point}"]`));
    await expect.poll(async () => (await boxOf(puck)).left).toBeGreaterThanOrEqual(column.left);
    expect((await boxOf(puck)).right).toBeLessThan(column.right);
  });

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

  test('settings open in view, and two fingers zoom an expert board for good', async ({ page }) => {
    await page.goto('#/mines');
    await (await fromMenu(page, 'settings')).tap();
    await expectInView(button(page, 'Expert'));
    await button(page, 'Expert').tap();
    await expect(button(page, 'Expert')).toHaveCount(0);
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
    await page.reload();
    await expect.poll(sizeOfCell).toBeCloseTo(before * 2, 0);
  });
});
