import { expect } from '@playwright/test';
import { expectHint, move, test } from './visit';

const PAGES = { alone: '/', 'beside a tag that is in the page': '/beside.html' };

for (const [way, address] of Object.entries(PAGES)) {
  test(`React 19 sets a tag's props and hears its events, ${way}`, async ({ page }) => {
    await page.goto(address);
    const tag = page.locator('main lights-puzzle');
    const root = tag.locator('.lights');
    await expect(root.getByRole('gridcell')).toHaveText(Array(12).fill('x'));
    await expect(root).toHaveCSS('background-color', 'rgb(1, 2, 3)');
    await expect(root.locator('[data-action=undo]')).toHaveCount(0);
    expect(await tag.evaluate(({ remarks }) => remarks)).toBe(false);
    await move(root);
    await expect(page.locator('main > output')).toHaveText('lights-move 0,onMove 0');
    await expectHint(root);

    await page.getByRole('button', { name: 'Defaults' }).click();
    await expect(root.getByRole('gridcell')).toHaveCount(15);
    await expect(root.locator('[data-action=undo]')).toHaveCount(1);
    expect(await tag.evaluate(({ remarks }) => remarks)).toBeUndefined();
  });
}

test("a tag from React's server has its props, also those in camel case", async ({ page }) => {
  await page.goto('/server.html');
  const root = page.locator('.lights');
  await expect(root.getByRole('gridcell')).toHaveCount(12);
  await expect(root.locator('[data-action=undo]')).toHaveCount(0);
  await move(root);
  await page.reload();
  await expect(root.locator('[data-stat=moves] b')).toHaveText('1');
});
