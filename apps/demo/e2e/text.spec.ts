import { create, play, toXml } from '@lights/core/chain';
import { button, expect, paste, pressTwice, statesOf, test } from './site';

const account = (page) => page.locator('.what-was-read');

test('the solve page asks about signs, says what it read, and swaps', async ({ page }) => {
  await page.goto('#/solve');
  await paste(page, 'Or paste a board', 'Level 2\n#O#\nOOO\n#O#\nThanks', 'Read the board');
  await expect(page.locator('.question')).not.toContainText('option');
  await button(page, 'Lit').click();
  await expect(account(page)).toContainText('“O” is lit. The goal is all off.');
  await expect(account(page).locator('code')).toHaveText(['Level 2', 'Thanks']);
  expect((await statesOf(page)).join('')).toBe('010111010');
  await button(page, 'Swap').click();
  await expect(account(page)).toContainText('“#” is lit.');
  expect((await statesOf(page)).join('')).toBe('101000101');
});

test('a double click answers no question unseen', async ({ page }) => {
  await page.goto('#/solve');
  await page.getByLabel('Or paste a board').fill('Target: 1\n#O#\nOOO\n#O#');
  await pressTwice(button(page, 'Read the board'), 'mouse');
  await expect(page.locator('.question')).toContainText('what the goal is');
  await pressTwice(button(page, 'All off'), 'mouse');
  await expect(page.locator('.question')).toContainText('lit or unlit');
});

test('the odds page says what it read, and swaps', async ({ page }) => {
  await page.goto('#/odds');
  await paste(page, 'Paste a position', 'Help!\n4x3x2\n.1##\n.1##\n.1##', 'Read the position');
  await expect(account(page)).toContainText('“.” is open.');
  await expect(account(page).locator('code')).toHaveText(['Help!']);
  await button(page, 'Swap').click();
  await expect(page).toHaveURL(/4x3x2-H1HH/);
});

test('Big Chain says what it read, and pasted XML keeps its undo', async ({ page }) => {
  await page.goto('#/chain');
  const before = create({ rows: 1, cols: 4, cells: [1, 1, 2, 2] });
  await paste(page, 'A game ID', toXml(play(before, 0), { before }), 'Play this ID');
  await button(page, 'Undo').click();
  await expect.poll(async () => (await statesOf(page)).join('')).toBe('1122');

  await paste(page, 'A game ID', 'My board\n100\n120\n220', 'Play this ID');
  await expect(account(page)).toContainText('Read 3 rows of 3, with 2 colours. “0” is a gap.');
  await button(page, 'Swap').click();
  await expect(account(page)).toContainText('“0” is a colour.');
});
