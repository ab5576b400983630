// The six games and the one in the docs, each played to its end through a reload.
import { expect } from '@playwright/test';
import { GAMES, heard, test, visit } from '../visit';

const read = (page, name) => page.evaluate((own) => window.handle[own], name);

async function followHint(page, root, game) {
  const before = await read(page, 'moveCount');
  await page.evaluate(() => window.handle.requestHint());
  await expect.poll(() => read(page, 'hint')).toBeDefined();
  const { move } = await read(page, 'hint');
  const cell = root.locator(`[data-cell="${move.cell ?? move}"]`);
  if (move.type === 'roll') await root.getByRole('button', { name: 'Throw' }).click();
  else if (game === 'chain') await cell.dblclick();
  else await cell.press('Enter');
  await expect.poll(() => read(page, 'moveCount')).toBe(before + 1);
}

for (const game of [...GAMES, 'sliding']) {
  test(`${game}: is played to its end through a reload`, async ({ page }) => {
    await followHint(page, await visit(page, game, 'short'), game);
    const root = await visit(page, game, 'short');
    expect(await read(page, 'moveCount')).toBe(1);
    await followHint(page, root, game);
    // Dice can always be thrown again.
    if (game === 'dice') return;
    while ((await read(page, 'status')) === 'playing') await followHint(page, root, game);
    const [status, end] = [await read(page, 'status'), await read(page, 'game')];
    expect(await heard(page)).toMatchObject([{ valid: true, status, game: end }]);
    await expect(await visit(page, game, 'short')).toHaveAttribute('data-status', status);
  });
}
