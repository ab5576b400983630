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

test('a place bet stays up and pays again, an undone chip is no help, and Repeat lasts', async ({
  page,
}) => {
  await page.goto(tableThatThrows([4, 8, 8, 7]));
  await button(page, 'Raise Field').click();
  await button(page, 'Undo').click();
  await button(page, 'Raise Place 8').click();
  await expect(page.locator('.lights-helped')).toHaveCount(0);
  for (const chips of ['94', '101', '108', '108']) {
    await button(page, 'Throw').click();
    await expect(stat(page, 'chips')).toHaveText(chips);
  }
  await button(page, 'Raise Field').click();
  await page.reload();
  await button(page, 'Repeat the last bets').click();
  await expect(stat(page, 'chips')).toHaveText('97');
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

test('dice are thrown once for each press, and afresh after Restart', async ({ page }) => {
  const expectThrows = (count) => expect(page.locator(`[data-rolls="${count}"]`)).toBeVisible();
  const thrown = () => page.getByRole('grid').textContent();
  await page.goto('#/dice/2d100');
  await pressTwice(button(page, 'Throw'), 'mouse');
  await expectThrows(1);
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expectThrows(2);

  await page.getByRole('textbox', { name: 'Dice' }).fill('12');
  await page.locator('[data-face]').first().click({ delay: 100 });
  await expect(page.locator('[data-rolls="1"] [data-face]')).toHaveCount(12);
  const first = await thrown();
  await button(page, 'Restart').click();
  await button(page, 'Throw').click();
  await expectThrows(1);
  expect(await thrown()).not.toBe(first);
});
