import { expect } from '@playwright/test';
import { expectHint, move, repliesOf, test, watchWorkers } from './visit';

test('Vue bundles the tags, binds their props and hears their events', async ({ page }) => {
  await watchWorkers(page);
  await page.goto('/');
  const root = page.locator('.lights');
  await expect(root.getByRole('gridcell')).toHaveCount(12);
  await expect(root).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  await move(root);
  await page.getByRole('button', { name: 'No undo' }).click();
  await expect(root.locator('[data-action=undo]')).toHaveCount(0);
  await expect(page.locator('body > main > output')).toHaveText('move');
  await expectHint(root);
  expect(await repliesOf(page)).not.toEqual([]);
  await page.getByRole('button', { name: 'Any rows' }).click();
  await expect(root.getByRole('gridcell')).toHaveCount(15);
});
