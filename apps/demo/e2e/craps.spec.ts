import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { SCREENS } from './screens';
import { button, copy, expect, game, heading, link, stat, test } from './site';

const bests = (page: Page) => page.locator('section', { has: heading(page, 'Your best') });
const throwButton = (page: Page) => page.getByRole('button', { name: /^Throw/ });

test('craps keeps a table with chips apart from the plain one, and counts wins in a row', async ({
  page,
}) => {
  await page.goto('#/craps');
  const dice = page.getByRole('button', { name: /^Throw/ });
  await dice.click();
  while ((await game(page).getAttribute('data-status')) !== 'won')
    await page.keyboard.press('Space');
  await expect(bests(page)).toContainText('Wins in a row1');

  await page.getByRole('radio', { name: 'With play chips' }).check();
  await page.getByRole('group', { name: 'Pass', exact: true }).getByText('+').click();
  await page.reload();
  await expect(stat(page, 'chips')).toHaveText('95');
  while ((await game(page).getAttribute('data-status')) === 'playing') await dice.click();
  await expect(bests(page)).toContainText(/Most chips(95|105)/);
  await page.getByRole('radio', { name: 'Dice only' }).check();
  await expect(stat(page, 'chips')).toHaveCount(0);
  await expect(game(page)).toHaveAttribute('data-status', 'won');
});

test('any number of dice are thrown, kept and shared', async ({ page }) => {
  await page.goto('#/dice');
  await button(page, 'Dice: one more').click();
  await expect(page.locator('[data-face]')).toHaveCount(3);
  await page.getByRole('button', { name: /^Throw/ }).press('Enter');
  await expect(bests(page)).toContainText('3d6');
  const thrown = await game(page).getByRole('status').textContent();
  await page.reload();
  await expect(game(page).getByRole('status')).toHaveText(thrown);
  await page.goto(await copy(page, 'Copy a link'));
  await expect(link(page, 'Go to my own game')).toBeVisible();
  await expect(game(page).getByRole('status')).toHaveText(thrown);
});

test('the first Throw after typing a count throws that many dice', async ({ page }) => {
  await page.goto('#/dice');
  await page.getByRole('textbox', { name: 'Dice' }).fill('20');
  await throwButton(page).click({ delay: 100 });
  await expect(page.locator('[data-rolls="1"] [data-face]')).toHaveCount(20);
});

test('the table and the dice chosen are remembered, and are no steps for Back', async ({
  page,
}) => {
  await page.goto('#/craps');
  const steps = () => page.evaluate(() => history.length);
  const before = await steps();
  await page.getByRole('radio', { name: 'With play chips' }).check();
  await link(page, 'Dice').click();
  await button(page, 'Dice: one more').click();
  await button(page, 'Sides: one more').click();
  await expect(page).toHaveURL(/3d7$/);
  expect(await steps()).toBe(before + 1);
  await link(page, 'Craps').click();
  await expect(stat(page, 'chips')).toHaveText('100');
  await link(page, 'Dice').click();
  await expect(page).toHaveURL(/3d7$/);
});

test('with chips, a win in a row is a win of the player’s bet', async ({ page }) => {
  await page.goto('#/craps/chips');
  await button(page, 'Chip of 1').click();
  let luck;
  while (luck !== 'won') {
    await expect(bests(page)).not.toContainText('Wins in a row');
    await button(page, 'Raise Don’t pass').click();
    do await throwButton(page).click();
    while ((await game(page).getAttribute('data-status')) === 'playing');
    luck = await game(page).getAttribute('data-luck');
  }
  await expect(game(page)).toHaveAttribute('data-status', 'lost');
  await expect(bests(page)).toContainText('Wins in a row1');
});

test('the table’s code is fetched only for a game with chips', async ({ page }) => {
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') scripts.push(response.text());
  });
  const hasTable = async () => (await Promise.all(scripts)).join().includes('lights-layout');
  await page.goto('#/craps');
  await throwButton(page).click();
  expect(await hasTable()).toBe(false);
  await page.getByRole('radio', { name: 'With play chips' }).check();
  await button(page, 'Raise Pass').click();
  expect(await hasTable()).toBe(true);
});

for (const { width, height } of SCREENS) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true });

    test('the whole table is in view, and is played by touch to the last chip', async ({
      page,
    }) => {
      await page.goto('#/craps/chips');
      await button(page, 'Raise Pass').tap();
      const targets = page.locator(
        '.lights-craps button, [data-action="undo"], [data-action="newGame"]',
      );
      const measure = () =>
        targets.evaluateAll((buttons) =>
          buttons.map((each) => {
            const { x, y, width, height } = each.getBoundingClientRect();
            const isSeen = each.contains(document.elementFromPoint(x + width / 2, y + height - 4));
            return { x, y, width, height, isSeen };
          }),
        );
      const boxes = await measure();
      expect(boxes.filter((box) => !box.isSeen || Math.min(box.width, box.height) < 24)).toEqual(
        [],
      );
      await expect(game(page).getByRole('status')).toBeInViewport();
      expect(
        (await new AxeBuilder({ page }).setLegacyMode().include('.lights').analyze()).violations,
      ).toEqual([]);

      await button(page, 'Lower Pass').tap();
      await button(page, 'Chip of 100').tap();
      for (;;) {
        await button(page, 'Raise Any craps').tap();
        await throwButton(page).tap();
        if ((await stat(page, 'chips').textContent()) === '0') break;
        await button(page, 'New game').tap();
      }
      await button(page, 'Start afresh').tap();
      await expect(stat(page, 'chips')).toHaveText('100');
      expect(await measure()).toEqual(boxes);
    });
  });
}
