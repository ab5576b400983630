// The board of docs/own-markup.md, in a site that has none of our styles.
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { test } from './visit';

test('a board in a site’s own markup is won by keyboard, with no axe violation', async ({
  page,
}) => {
  const violations = async () => (await new AxeBuilder({ page }).analyze()).violations;
  await page.goto('/');
  await expect(page.getByRole('grid')).toHaveAttribute('aria-readonly', 'false');
  await expect(page.getByRole('gridcell').first()).toHaveCSS('width', '56px');
  expect(await violations()).toEqual([]);
  await page.keyboard.press('Tab');
  for (let left = 3; left > 0; left--) {
    for (const key of ['Tab', 'Enter', 'Shift+Tab', 'Control+Home']) await page.keyboard.press(key);
    const cell = Number(await page.locator('[data-hint]').getAttribute('data-cell'));
    for (let row = 0; row < Math.floor(cell / 5); row++) await page.keyboard.press('ArrowDown');
    for (let col = 0; col < cell % 5; col++) await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Space');
  }
  await expect(page.getByRole('status')).toContainText('You win! Solved in 3 presses');
  expect(await violations()).toEqual([]);
});
