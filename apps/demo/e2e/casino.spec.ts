import { create, encode, play } from '@lights/core/craps';
import { button, expect, link, pressTwice, stat, test } from './site';

const ROLL = { type: 'roll' } as const;

/** A table whose next throws make these totals. */
function tableThatThrows(totals: number[]): string {
  for (let seed = 0; ; seed++) {
    const start = create({ chips: 100, seed });
    let game = start;
    const fits = totals.every((total) => {
      game = play(game, ROLL);
      return game.faces[0] + game.faces[1] === total;
    });
    if (fits) return `#/g/${encode(start)}`;
  }
}

test('a place bet stays up and pays again, and a chip taken back is no help', async ({ page }) => {
  await page.goto(tableThatThrows([4, 8, 8, 7]));
  await button(page, 'Raise Field').click();
  await button(page, 'Undo').click();
  await button(page, 'Raise Place 8').click();
  await expect(page.locator('.lights-helped')).toHaveCount(0);
  for (const chips of ['94', '101', '108', '108']) {
    await button(page, 'Throw').click();
    await expect(stat(page, 'chips')).toHaveText(chips);
  }
  await link(page, 'Go to my own game').click();
  await expect(stat(page, 'chips')).toHaveText('100');
});

test('a double click on Start afresh bets nothing', async ({ page }) => {
  await page.goto('#/craps/chips');
  await button(page, 'Chip of 100').click();
  do {
    await button(page, 'New game').click();
    await button(page, 'Raise Any craps').click();
    await button(page, 'Throw').click();
  } while ((await stat(page, 'chips').textContent()) !== '0');
  await button(page, 'Chip of 100').click();
  await pressTwice(button(page, 'Start afresh'), 'mouse');
  await expect(stat(page, 'chips')).toHaveText('100');
});
