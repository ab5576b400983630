import { board, button, cell, expect, heading, paste, press, statesOf, test } from './site';

const read = (page, text) => paste(page, 'Paste a position', text, 'Read the position');
const EXPERT = `30x16x99-1${'H'.repeat(29)}${`-${'H'.repeat(30)}`.repeat(15)}`;

test('a position is typed with brushes and keys, resized and cleared', async ({ page }) => {
  await page.goto('#/odds/3x2x1-1HH-HHH');
  await page.getByRole('radio', { name: 'Flag' }).check();
  await press(page, 1);
  await cell(page, 2).press('0');
  await cell(page, 3).press('f');
  await cell(page, 0).press('h');
  await expect(page).toHaveURL(/3x2x1-HF0-FHH$/);
  await button(page, 'Columns: one more').click();
  await expect(page).toHaveURL(/4x2x1-HF0H-FHHH$/);
  await page.getByRole('radio', { name: 'Expert' }).check();
  await expect(page).toHaveURL(/30x16x99-HF0H+-FH/);
  await button(page, 'Clear').click();
  await expect.poll(() => statesOf(page)).toEqual(Array(480).fill('hidden'));
  await button(page, 'Undo').click();
  await expect(cell(page, 2)).toHaveAttribute('data-state', '0');
});

test('a text is asked about, and what was read is said until the next edit', async ({ page }) => {
  await page.goto('#/odds');
  await read(page, '1??\n???');
  await page.getByLabel('Total of mines', { exact: true }).fill('1');
  await button(page, 'That many').click();
  const said = page.getByText('Read 2 rows of 3, with 1 mine.');
  await expect(said).toBeVisible();
  await press(page, 2);
  await expect(said).toHaveCount(0);

  await read(page, '01HH01HH01HH01HH');
  await button(page, '4 rows of 4').click();
  await button(page, 'That many').click();
  await expect(page).toHaveURL(/4x4x3-01HH-01HH-01HH-01HH$/);

  await read(page, '3x2x1\n1HH');
  await expect(page.getByRole('alert')).toContainText('2 rows');
  await press(page, 2);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('one mine is spoken of as one', async ({ page }) => {
  await page.goto('#/odds/3x2x1-2HH-HHH');
  await expect(page.getByText('with a total of 1 mine.')).toBeVisible();
});

test('a best guess has the same figure in words as on its cell', async ({ page }) => {
  await page.goto('#/odds/3x3x3-HHH-H3H-HHH');
  await expect(heading(page, /38% risk/)).toBeVisible();
  await expect(board(page).locator('[data-chance="38"]')).toHaveCount(8);
});

test('the answer and the brushes are in view on every screen', async ({ page }) => {
  for (const route of ['#/odds', `#/odds/${EXPERT}`]) {
    await page.goto(route);
    for (const [width, height] of [
      [360, 640],
      [390, 720],
      [844, 390],
      [1366, 657],
      [1920, 1080],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(page.getByText('For certain')).toBeInViewport({ ratio: 1 });
      await expect(page.getByRole('radio', { name: '8' })).toBeInViewport({ ratio: 1 });
      await expect(button(page, 'Clear')).toBeInViewport({ ratio: 1 });
    }
  }
});
