import {
  board,
  button,
  cell,
  expect,
  game,
  heading,
  link,
  paste,
  press,
  statesOf,
  test,
} from './site';

const marked = (page, mark) =>
  board(page)
    .locator(`[data-${mark}]`)
    .evaluateAll((cells) => cells.map(({ dataset }) => +dataset.cell));
const expectMarked = (page, mark, cells) => expect.poll(() => marked(page, mark)).toEqual(cells);
const pasteBoard = (page, text) => paste(page, 'Or paste a board', text, 'Read the board');

test.beforeEach(({ page }) => page.goto('#/solve'));

test('a tapped board is solved as it is edited, kept, stepped through and played', async ({
  page,
}) => {
  await button(page, 'Clear').click();
  await press(page, 0, 1, 5);
  await expect(heading(page, 'Shortest solution: 1 press')).toBeVisible();
  await press(page, 19, 23, 24);
  await expectMarked(page, 'presses', [0, 24]);
  await page.reload();
  await button(page, 'Step through').click();
  await expect(page.getByText('Step 1 of 2')).toBeVisible();
  await page.keyboard.press('Enter');
  await board(page).locator('[data-hint]').click();
  await expect(page.getByText('Solved.')).toBeVisible();
  expect(await statesOf(page)).not.toContain('1');
  await button(page, 'Back').click();
  await expect(board(page).locator('[data-state="1"]')).toHaveCount(3);
  await button(page, 'Edit again').click();
  await expect(button(page, 'Step through')).toBeFocused();

  await link(page, 'Play it').click();
  await expect(heading(page, 'A shared puzzle')).toBeVisible();
  await press(page, 0, 24);
  await expect(game(page)).toHaveAttribute('data-status', 'won');
  await link(page, 'Solve my board').click();
  await expect(heading(page, 'Shortest solution: 2 presses')).toBeVisible();
});

test('an unsolvable board shows a true proof, and the slip is among the cells to check', async ({
  page,
}) => {
  await pasteBoard(page, '#....\n..#..\n.###.\n..#..\n.....');
  await expect(heading(page, 'cannot be solved')).toBeVisible();
  await expectMarked(page, 'suspect', [0, 4, 20, 24]);
  const states = await statesOf(page);
  const framedAndLit = (await marked(page, 'weight')).filter((index) => states[index] === '1');
  expect(framedAndLit.length % 2).toBe(1);
  await expect(page.getByText('Now an odd number of them are lit')).toBeVisible();
  await button(page, 'Make this change').click();
  await expect(heading(page, 'Shortest solution')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(heading(page, 'cannot be solved')).toBeVisible();
});

test('a bad paste or an impossible rule names the cause, and the board stays', async ({ page }) => {
  const before = await statesOf(page);
  await pasteBoard(page, '101\n01\n110');
  await expect(page.getByRole('alert')).toContainText(/row 2|line 2/i);
  await page.getByLabel('A press changes').selectOption('hex');
  await page.getByLabel('Edges wrap round').click();
  await expect(page.getByRole('alert').first()).toContainText('even');
  expect(await statesOf(page)).toEqual(before);
});

test('states, holes, a drawn pattern and a picture goal', async ({ page }) => {
  await pasteBoard(page, '000\n000\n000');
  await button(page, 'States: one more').click();
  await page.getByRole('radio', { name: 'Holes' }).check();
  await press(page, 1);
  await page.getByLabel('A press changes').selectOption('draw');
  // Leaves the pressed cell and those to its left and right.
  const pattern = page.getByRole('grid', { name: 'Pattern' });
  for (const index of [17, 31]) await pattern.locator(`[data-cell="${index}"]`).click();
  await page.getByLabel('The goal is').selectOption('picture');
  await press(page, 0, 0);
  await page.getByRole('radio', { name: 'Lights' }).check();
  await expect(cell(page, 1)).toHaveCount(0);
  await expect(heading(page, 'Shortest solution: 2 presses')).toBeVisible();
  await expect(cell(page, 0)).toHaveAttribute('data-presses', '2');
});

test('presses are recorded cell by cell, as from a video game', async ({ page }) => {
  await pasteBoard(page, '101');
  await page.getByLabel('A press changes').selectOption('record');
  for (const changed of [[0, 1], [1, 2], [2]]) {
    await button(page, 'Clear this press').click();
    await press(page, ...changed);
    await button(page, 'Next cell').click();
  }
  await page.getByRole('radio', { name: 'Lights' }).check();
  await expectMarked(page, 'presses', [0, 1]);
});

test('a Minesweeper position gives its chances, or says that nothing fits', async ({ page }) => {
  await link(page, 'Mine odds').click();
  await paste(page, 'Paste a position', '3x2x1\n1HH\nHHH', 'Read the position');
  await expect(cell(page, 1)).toHaveAccessibleName(/33/);
  await expect(page.getByText('For certain: 2 safe cells and 0 mines')).toBeVisible();
  await page.reload();
  await press(page, 2);
  await expect(cell(page, 1)).toHaveAccessibleName(/50/);
  await page.getByRole('radio', { name: '5' }).check();
  await press(page, 0);
  await expect(heading(page, 'No odds for this position')).toBeVisible();
});
