import { expect } from '@playwright/test';
import { expectHint, GAMES, GRID_GAMES, move, picture, test } from './visit';

for (const game of GAMES) {
  test(`${game}: plays straight from a server component`, async ({ page, request }) => {
    expect(await (await request.get('/')).text()).toContain(`data-game="${game}"`);
    await page.goto('/');
    await expect(page.locator('[data-pending]')).toHaveCount(0);
    const root = page.locator(`[data-game=${game}]`);
    const before = await picture(root);
    await move(root);
    await expect.poll(() => picture(root)).not.toBe(before);
    if (GRID_GAMES.includes(game)) await expectHint(root);
  });
}

test('the worker is found', async ({ page }) => {
  await page.goto('/');
  await expect(page.locator('[data-stat=par]')).toHaveText(/\d/);
  expect(page.workers()).not.toEqual([]);
});
