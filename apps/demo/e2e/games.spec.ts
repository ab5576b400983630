import * as chain from '@lights/core/chain';
import {
  board,
  button,
  cell,
  copy,
  download,
  expect,
  game,
  heading,
  link,
  paste,
  press,
  stat,
  statesOf,
  test,
  upload,
} from './site';

const bests = (page) => page.locator('section', { has: heading(page, 'Your best') });

test.describe('Minesweeper', () => {
  test.beforeEach(({ page }) => page.goto('#/mines'));

  test('a no-guess game is won from hints alone, and counts as helped', async ({ page }) => {
    await page.getByRole('button', { name: /Settings/ }).click();
    await page.getByLabel('No guessing needed').check();
    await page.keyboard.press('Escape');
    while ((await game(page).getAttribute('data-status')) === 'playing') {
      await button(page, 'Hint').click();
      await board(page).locator('[data-hint]').click();
    }
    await expect(game(page)).toHaveAttribute('data-status', 'won');
    await expect(bests(page)).toContainText(/Easy, no guessing.*with help/);
  });

  test('a board goes out and comes back as a link, an ID and an MBF file', async ({ page }) => {
    await button(page, 'Save MBF').click();
    await expect(page.getByRole('alert')).toContainText('not laid yet');
    await press(page, 44);
    const opened = await statesOf(page);
    const address = await copy(page, 'Copy a link');
    const id = await copy(page, 'Copy game ID');
    const file = await download(page, 'Save MBF');
    expect([...file.subarray(0, 4)]).toEqual([10, 10, 0, 10]);

    for (const open of [
      () => page.goto(address),
      () => paste(page, 'A game ID', id, 'Play this ID'),
      () => upload(page, 'Open MBF', file),
    ]) {
      await open();
      await expect(link(page, 'Go to my own game')).toBeVisible();
      if ((await cell(page, 44).getAttribute('data-state')) === 'hidden') await press(page, 44);
      expect(await statesOf(page)).toEqual(opened);
      await link(page, 'Go to my own game').click();
      await expect(heading(page, 'Your best')).toBeVisible();
    }
    await upload(page, 'Open MBF', file.subarray(0, 9));
    await expect(page.getByRole('alert')).toContainText('24 bytes, not 9');
    expect(await statesOf(page)).toEqual(opened);
  });
});

test.describe('Big Chain', () => {
  test.beforeEach(({ page }) => page.goto('#/chain'));

  test('a game is played to its end, undone, saved and loaded', async ({ page }) => {
    await page.getByLabel('Rows', { exact: true }).fill('4');
    await page.getByLabel('Columns', { exact: true }).fill('5');
    await page.getByLabel('Can be cleared').check();
    await button(page, 'Deal this board').click();
    await expect(board(page).getByRole('gridcell')).toHaveCount(20);
    const { moves, score } = chain.solve(
      chain.create({ rows: 4, cols: 5, cells: (await statesOf(page)).map(Number) }),
    );
    for (const move of moves) await press(page, move, move);
    await expect(game(page)).not.toHaveAttribute('data-status', 'playing');
    await expect(bests(page)).toContainText(`4×5, 4 colours${score}`);

    await button(page, 'Undo').click();
    const undone = await statesOf(page);
    const file = await download(page, 'Save XML');
    await button(page, 'New game').click();
    const dealt = await statesOf(page);
    await upload(page, 'Load XML', file.subarray(0, 150));
    await expect(page.getByRole('alert')).toContainText('XML');
    expect(await statesOf(page)).toEqual(dealt);

    await upload(page, 'Load XML', file);
    await expect(cell(page, moves.at(-1))).toHaveAttribute('aria-selected', 'true');
    expect(await statesOf(page)).toEqual(undone);
    await expect(button(page, 'Undo')).toHaveAttribute('aria-disabled', 'false');
  });

  test('a typed grid that is in doubt is asked about', async ({ page }) => {
    await paste(page, 'A game ID', '011\n122', 'Play this ID');
    await button(page, 'A colour').click();
    await expect(board(page).getByRole('gridcell')).toHaveCount(6);
    expect((await statesOf(page)).join('')).toBe('122233');
  });

  test('a Same Game ID opens beside the game in progress', async ({ page }) => {
    const own = await statesOf(page);
    await paste(page, 'A game ID', '3x2c3s2:1,1,2,3,3,2', 'Play this ID');
    await expect(board(page).getByRole('gridcell')).toHaveCount(6);
    expect((await statesOf(page)).join('')).toBe('112332');
    await page.goBack();
    await expect(board(page).getByRole('gridcell')).toHaveCount(100);
    expect(await statesOf(page)).toEqual(own);
  });
});

test('number tiles is played to its end, by mouse and keyboard', async ({ page }) => {
  await page.goto('#/tiles');
  await press(page, 0);
  await page.keyboard.press('Enter');
  await expect(cell(page, 0)).toHaveAttribute('data-state', '2');
  const open = board(page).locator('[data-cell]:not([data-state="2"])');
  while (await open.count()) await open.first().press('Enter');
  await expect(game(page)).toHaveAttribute('data-status', 'over');
  await expect(bests(page)).toContainText(await stat(page, 'score').textContent());
});

test('a score after a restart, with the numbers known, counts as helped', async ({ page }) => {
  await page.goto('#/tiles');
  await press(page, 0);
  await button(page, 'Restart').click();
  while ((await game(page).getAttribute('data-status')) === 'playing') {
    await board(page).locator('[data-cell]:not([data-state="2"])').first().press('Enter');
  }
  await expect(bests(page)).toContainText('with help');
});
