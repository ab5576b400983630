import { button, copy, expect, heading, link, press, stat, test, win } from './site';

const CLASSIC = { preset: 'classic' };
const streak = (page) => page.locator('dt', { hasText: /^Streak$/ }).locator('+ dd');

test.beforeEach(({ page }) => page.clock.setFixedTime('2027-01-04T12:00'));

test('a board solved a day early counts, and a past day keeps its own streak', async ({ page }) => {
  await page.goto('#/daily');
  await win(page, CLASSIC);
  await page.goto('#/daily/2027-01-05');
  await expect(heading(page, '5 January 2027')).toBeVisible();
  await win(page, { preset: 'mini' });
  await page.clock.setFixedTime('2027-01-05T12:00');
  await page.goto('#/daily/2027-01-04');
  await expect(streak(page)).toHaveText('2');
  expect(await copy(page, 'Copy my result')).toContain('Streak: 1\n');
});

test('the help mark outlasts Discard', async ({ page }) => {
  await page.goto('#/daily');
  await press(page, 0);
  await button(page, 'Hint').click();
  await expect(page.locator('[data-hint]')).toBeVisible();
  await page.goto('#/progress');
  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: /^Discard/ }).click();
  await page.goto('#/daily');
  await expect(stat(page, 'moves')).toHaveText('0');
  await win(page, CLASSIC);
  expect(await copy(page, 'Copy my result')).toContain('★☆☆ 5 presses, with help');
});

test('after midnight, a phone shows the way on from a board that is solved', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await page.goto('#/daily');
  await win(page, CLASSIC);
  await page.clock.setFixedTime('2027-01-05T00:01');
  await expect(link(page, 'Play today’s puzzle')).toBeInViewport({ ratio: 1 });
});
