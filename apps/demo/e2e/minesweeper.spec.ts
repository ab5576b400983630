import { encode, fromMbf } from '@lights/core/mines';
import { board, button, cell, expect, game, press, statesOf, test } from './site';

test.use({ viewport: { width: 1366, height: 650 } });

test('the settings give way to the board and to Reopen, and an expert board is whole', async ({
  page,
}) => {
  const settings = page.getByRole('button', { name: /Settings/ });
  await page.goto('#/mines');
  await cell(page, 0).click({ button: 'right' });
  await settings.click();
  await page.getByLabel('No guessing needed').check();
  await page.locator('.lights-status [data-action="reopen"]').click({ timeout: 5000 });
  await expect(cell(page, 0)).toHaveAttribute('data-state', 'flagged');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Expert')).toHaveCount(0);

  await settings.click();
  await button(page, 'Expert').dblclick();
  await expect(button(page, 'Expert')).toHaveCount(0);
  await expect(board(page)).toBeInViewport({ ratio: 1 });
  expect(await statesOf(page)).toEqual(Array(480).fill('hidden'));
});

test('a loss names the safer cell or the wrong flag, and Review keeps its keys', async ({
  page,
}) => {
  // Seven mines round the middle of 5×5, and one in a corner.
  const cells = [6, 7, 8, 11, 13, 16, 17, 24];
  const places = cells.flatMap((index) => [index % 5, Math.floor(index / 5)]);
  await page.goto(`#/g/${encode(fromMbf(Uint8Array.of(5, 5, 0, 8, ...places)))}`);
  const said = game(page).getByRole('status');
  await press(page, 12, 6);
  await expect(said).toContainText('a guess with a 87.5% risk, where a safer cell had 6.3%');

  await button(page, 'Review').click();
  await expect(said).toContainText('Move 2 of 2');
  await press(page, 0);
  await page.keyboard.press('ArrowLeft');
  await expect(said).toContainText('Move 1 of 2');
  await page.keyboard.press('Escape');

  await button(page, 'Restart').click();
  await press(page, 0);
  await cell(page, 1).click({ button: 'right' });
  await press(page, 0);
  await expect(said).toContainText('row 1, column 1 trusted a wrong flag at row 1, column 2');
});
