import * as chain from '@lights/core/chain';
import * as mines from '@lights/core/mines';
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
  solutionOf,
  stat,
  statesOf,
  test,
  upload,
  win,
} from './site';

const figure = (page, name) =>
  page.locator('dt', { hasText: new RegExp(`^${name}$`) }).locator('+ dd');

test('sizes add nothing to Back, and the Play tab returns to the last one', async ({ page }) => {
  await page.goto('#/campaign');
  await link(page, 'Play').click();
  await button(page, 'Rows: one more').click();
  await button(page, 'Columns: one more').click();
  await expect(board(page).getByRole('gridcell')).toHaveCount(16);
  await page.goBack();
  await expect(heading(page, 'Campaign')).toBeVisible();
  await page.reload();
  await link(page, 'Play').click();
  await expect(board(page).getByRole('gridcell')).toHaveCount(16);
});

test('a link holds the puzzle or the position, and states the rule', async ({ page }) => {
  await page.goto('#/play/mini');
  const start = await statesOf(page);
  await press(page, 5);
  const position = await statesOf(page);
  const toStart = await copy(page, 'Copy a link');
  await page.getByRole('radio', { name: 'This position' }).check();
  await page.goto(await copy(page, 'Copy a link'));
  await expect(page.getByText('four beside it. The edges wrap. Turn them all off.')).toBeVisible();
  expect(await statesOf(page)).toEqual(position);
  await page.goto(toStart);
  await expect.poll(() => statesOf(page)).toEqual(start);
});

test('a best time comes from a first try, and a won position wins a friend nothing', async ({
  page,
}) => {
  let now = Date.now();
  async function winIn(seconds) {
    const [first, ...rest] = await solutionOf(page, { preset: 'classic' });
    await page.clock.setFixedTime(now);
    await press(page, first);
    await page.clock.setFixedTime((now += seconds * 1000));
    await press(page, ...rest);
    await expect(game(page)).toHaveAttribute('data-status', 'won');
  }
  await page.goto('#/play/classic/5x5/4');
  await winIn(12);
  await button(page, 'Restart').click();
  await page.reload();
  await winIn(3);
  await expect(page.getByText('Your fastest: 12.0 s')).toBeVisible();

  await page.getByRole('radio', { name: 'This position' }).check();
  await page.goto(await copy(page, 'Copy a link'));
  await expect(game(page).getByRole('status')).toHaveText('The board is at its goal.');
});

test('with no clipboard, a link is copied by hand, and no picture can be pasted', async ({
  page,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await page.goto('#/play/classic');
  await button(page, 'Copy a link').click();
  await expect(page.getByLabel('copy it from here')).toHaveValue(/#\/g\/toggle/);
  await press(page, 0);
  await expect(page.getByLabel('copy it from here')).toHaveCount(0);

  await page.goto('#/odds');
  await expect(page.getByLabel('Choose a picture')).toBeAttached();
  await expect(button(page, 'Paste a picture')).toHaveCount(0);
});

test('the daily says what an undo costs, and a restart clears it', async ({ page }) => {
  await page.clock.setFixedTime('2027-01-04T12:00');
  await page.goto('#/daily');
  await press(page, 0);
  await button(page, 'Undo').click();
  await expect(page.getByText('marked as helped, so a win earns one star')).toBeVisible();
  await button(page, 'Start again, unmarked').click();
  await win(page, { preset: 'classic' });
  await expect(page.getByText('Your best: 5 presses', { exact: true })).toBeVisible();
});

test('midnight is told, swaps no game in progress, and makes up no streak', async ({ page }) => {
  await page.clock.setFixedTime('2027-01-04T23:59');
  await page.goto('#/daily');
  await press(page, 0);
  await page.clock.setFixedTime('2027-01-05T00:01');
  await expect(page.getByText('This day is over')).toBeVisible();
  await page.locator('body').dispatchEvent('visibilitychange');
  await win(page, { preset: 'classic' });
  await expect(figure(page, 'Days solved')).toHaveText('1');
  await expect(figure(page, 'Streak')).toHaveText('0');
  await link(page, 'Play today’s puzzle').click();
  await expect(heading(page, '5 January 2027')).toBeVisible();
});

test('a result can be removed, and the page says whether storage is safe', async ({ page }) => {
  await page.goto('#/campaign/1');
  await button(page, 'Hint').click();
  await win(page);
  await page.goto('#/progress');
  await expect(page.getByText(/This browser has (not )?agreed/)).toBeVisible();
  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Remove Campaign: level 1').click();
  await page.reload();
  await expect(page.getByText('0 / 144')).toBeVisible();
  await page.goto('#/campaign/1');
  await expect(stat(page, 'moves')).toHaveText('0');
  await win(page);
  await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
});

test('Minesweeper counts a board once, in every tab, and F2 works anywhere', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await other.goto('#/mines');
  await expect(figure(other, 'Played')).toHaveText('0');
  await page.goto('#/mines');
  await press(page, 44);
  const mine = mines.decode(await copy(page, 'Copy game ID')).layout.indexOf(1);
  await press(page, mine);
  await button(page, 'Undo').click();
  await press(page, mine);
  await page.reload();
  await expect(game(page)).toHaveAttribute('data-status', 'lost');
  await page.keyboard.press('F2');
  await expect(game(page)).toHaveAttribute('data-status', 'playing');
  for (const tab of [page, other]) await expect(figure(tab, 'Played')).toHaveText('1');
});

test('whatever takes the mines out of a running game marks it', async ({ page }) => {
  await page.goto('#/mines');
  const mark = page.getByText('This try is marked as helped');
  for (const name of ['Save MBF', 'Copy game ID', 'Copy position', 'Copy a link']) {
    do {
      await button(page, 'New game').click();
      await press(page, 44);
    } while ((await game(page).getAttribute('data-status')) === 'won');
    await expect(mark).toHaveCount(0);
    await button(page, name).click();
    await expect(mark).toBeVisible();
  }
});

test('an MBF file is a new try each time, and its message goes with a move', async ({ page }) => {
  const file = Buffer.from([3, 3, 0, 1, 0, 0]);
  await page.goto('#/mines');
  await upload(page, 'Open MBF', file.subarray(0, 5));
  await expect(page.getByRole('alert')).toBeVisible();
  await press(page, 44);
  await expect(page.getByRole('alert')).toHaveCount(0);
  for (const from of ['own game', 'same page', 'own game']) {
    if (from === 'own game') {
      await page.goto('#/mines');
      await expect(heading(page, 'Your best')).toBeVisible();
    }
    await upload(page, 'Open MBF', file);
    await expect(board(page).getByRole('gridcell')).toHaveCount(9);
    await expect(cell(page, 0)).toHaveAttribute('data-state', 'hidden');
    await press(page, 0);
    await expect(game(page)).toHaveAttribute('data-status', 'lost');
  }
});

test('Big Chain keeps the score to beat, and saves the replay that is on show', async ({
  page,
}) => {
  await page.goto('#/chain');
  await paste(page, 'A game ID', 'RRGG\nBBGR\nBRRR', 'Play this ID');
  await expect(board(page).getByRole('gridcell')).toHaveCount(12);
  await button(page, 'Best score').click();
  const { score } = chain.solve(chain.decode('RRGG\nBBGR\nBRRR'));
  await expect(stat(page, 'best')).toHaveText(`${score}`);
  await page.clock.install();
  await page.reload();
  await expect(stat(page, 'best')).toHaveText(`${score}`);
  await page.clock.pauseAt(Date.now() + 600_000);
  await button(page, 'Replay').click();
  await page.clock.runFor(1000);
  await expect(stat(page, 'score')).not.toHaveText('0');
  const saved = chain.fromXml(await download(page, 'Save XML')).game;
  expect(saved.cells.map(String)).toEqual(await statesOf(page));
});
