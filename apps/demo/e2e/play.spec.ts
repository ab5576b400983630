import { PRESETS } from '@lights/core';
import {
  board,
  button,
  cell,
  copy,
  expect,
  game,
  heading,
  link,
  press,
  solutionOf,
  stat,
  statesOf,
  test,
  win,
} from './site';

test('the first page is won by mouse, and then by keyboard', async ({ page }) => {
  await page.goto('.');
  await expect(board(page).getByRole('gridcell')).toHaveCount(9);
  await win(page);
  await expect(page.getByText('Your fastest')).toBeVisible();

  await button(page, 'New game').click();
  await cell(page, 0).focus();
  for (const move of await solutionOf(page)) {
    await page.keyboard.press('Control+Home');
    for (let row = 0; row < Math.floor(move / 3); row++) await page.keyboard.press('ArrowDown');
    for (let col = 0; col < move % 3; col++) await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
  }
  await expect(game(page)).toHaveAttribute('data-status', 'won');
});

test('every preset, a difficulty and a size; each game is kept, after a reload too', async ({
  page,
}) => {
  await page.goto('.');
  const variants = page.getByRole('group', { name: 'Variant' }).getByRole('radio');
  for (const [index, preset] of PRESETS.entries()) {
    await variants.nth(index + 1).check();
    await expect(page).toHaveURL(new RegExp(`#/play/${preset}/`));
    await expect(stat(page, 'par')).toHaveText(/\d/);
  }
  await page.getByRole('radio', { name: 'Classic' }).check();
  await page.getByRole('radio', { name: 'Hard' }).check();
  await expect(stat(page, 'par')).toHaveText('11');
  await press(page, 3, 7);
  const played = await statesOf(page);

  await page.getByLabel('Columns', { exact: true }).fill('12');
  await page.keyboard.press('Enter');
  await expect(board(page).getByRole('gridcell')).toHaveCount(60);
  await page.goto('#/play/classic/5x5/11');
  await expect(stat(page, 'moves')).toHaveText('2');
  await page.reload();
  expect(await statesOf(page)).toEqual(played);
  await button(page, 'Undo').click();
  await expect(stat(page, 'moves')).toHaveText('1');
  await page.goBack();
  await expect(board(page).getByRole('gridcell')).toHaveCount(60);
});

test('a par that cannot be met is explained, and the choices still work', async ({ page }) => {
  await page.goto('#/play/simple/3x3/99');
  await expect(page.getByRole('alert')).toContainText('par 99');
  await page.getByRole('radio', { name: 'Easy' }).check();
  await expect(stat(page, 'par')).toHaveText('2');
});

test('the player’s colour is kept for the next visit, until it is reset', async ({ page }) => {
  await page.goto('.');
  await button(page, 'Colours').click();
  await page.getByLabel('Colour for on').fill('#123456');
  await page.reload();
  const lit = board(page).locator('[data-state="1"]').first();
  await expect(lit).toHaveCSS('background-color', 'rgb(18, 52, 86)');
  await button(page, 'Colours').click();
  await button(page, 'Reset colours').click();
  await expect(lit).not.toHaveCSS('background-color', 'rgb(18, 52, 86)');
});

test('the campaign gives stars against par, and a fresh try can better a helped win', async ({
  page,
}) => {
  await page.goto('#/campaign');
  await link(page, 'Play level 1').click();
  await win(page);
  await link(page, 'Next level').click();
  await expect(heading(page, 'Level 2')).toBeVisible();
  await button(page, 'Hint').click();
  await win(page);
  await expect(page.getByRole('img', { name: '1 of 3 stars' })).toBeVisible();
  await button(page, 'Try afresh').click();
  await win(page);
  await link(page, 'All levels').click();
  await page.reload();
  await expect(page.getByText('6 / 144')).toBeVisible();
  await expect(link(page, 'Play level 3')).toBeVisible();
});

test('the lesson turns a wrong press down, and leads to a win', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('#/lesson');
  await expect(page.getByRole('table')).toBeInViewport({ ratio: 1 });
  await press(page, 24);
  const coach = page.getByRole('status');
  await expect(coach).toContainText('Not that one');
  const ringed = board(page).locator('[data-presses]');
  const steps = new Set();
  while (await ringed.count()) {
    steps.add(await page.locator('li[aria-current]').textContent());
    await ringed.first().click();
  }
  expect(steps.size).toBe(3);
  await expect(coach).toContainText('All out!');
  expect(await statesOf(page)).not.toContain('1');

  await link(page, 'Try it alone').click();
  await expect(coach).toContainText('read the table');
  await expect(page.getByRole('table')).toBeInViewport({ ratio: 1 });
  await expect(ringed).toHaveCount(0);
});

test('the daily puzzle is the same on a date all over the world', async ({ browser }) => {
  const boards = [];
  for (const [timezoneId, time] of [
    ['Pacific/Auckland', '2027-01-04T00:05+13:00'],
    ['America/Los_Angeles', '2027-01-04T23:55-08:00'],
  ]) {
    const page = await browser.newPage({ timezoneId });
    await page.clock.setFixedTime(time);
    await page.goto('#/daily');
    await expect(heading(page, '4 January 2027')).toBeVisible();
    boards.push(await statesOf(page));
    await page.close();
  }
  expect(boards[0]).toEqual(boards[1]);
});

test('two days make a streak, with a result to copy', async ({ page, baseURL }) => {
  await page.clock.setFixedTime('2027-01-04T12:00');
  await page.goto('#/daily');
  await win(page, { preset: 'classic' });
  await page.clock.setFixedTime('2027-01-05T12:00');
  // As when the app comes back into view the next morning.
  await page.locator('body').dispatchEvent('visibilitychange');
  await expect(heading(page, '5 January 2027')).toBeVisible();
  await win(page, { preset: 'mini' });
  expect(await copy(page, 'Copy my result')).toBe(
    `Lights daily 2027-01-05: Mini\n★★★ 5 presses (par 5)\nStreak: 2\n${baseURL}#/daily/2027-01-05`,
  );
  await page.goto('#/daily/2027-01-09');
  await expect(heading(page, 'Too early')).toBeVisible();
});

test('a hard par comes from a worker, and one that cannot be met is told', async ({ page }) => {
  await page.goto('#/play/litOnly/5x5/17');
  await expect(stat(page, 'par')).toContainText('17');
  await page.goto('#/play/litOnly/5x5/60');
  await expect(page.getByRole('alert')).toContainText('par 60');
  await expect(page.getByLabel('Rows', { exact: true })).toBeVisible();
});
