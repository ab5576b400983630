import * as chain from '@lights/core/chain';
import * as mines from '@lights/core/mines';
import {
  board,
  button,
  cell,
  expect,
  heading,
  link,
  PAUSE_MS,
  pressTwice,
  stat,
  statesOf,
  test,
  upload,
  win,
} from './site';

test.use({ viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true });

test('a board that is changed from further down comes into view', async ({ page }) => {
  const expectBoardInView = () => expect(board(page)).toBeInViewport({ ratio: 0.99 });
  await page.goto('#/play/classic');
  await page.getByRole('radio', { name: 'Hard' }).tap();
  await expect(stat(page, 'par')).toHaveText('11');
  await expectBoardInView();

  await page.goto('#/chain');
  await button(page, 'Deal this board').tap();
  await expectBoardInView();
  await page.getByLabel('Load XML').scrollIntoViewIfNeeded();
  await upload(page, 'Load XML', chain.toXml(chain.create({ rows: 3, cols: 3, seed: 1 })));
  await expectBoardInView();
});

test('a double tap on Try afresh presses no light, and on Next level skips none', async ({
  page,
}) => {
  await page.goto('#/campaign/1');
  const start = await statesOf(page);
  await win(page);
  await button(page, 'Try afresh').evaluate((each) => each.scrollIntoView({ block: 'center' }));
  await pressTwice(button(page, 'Try afresh'), 'finger');
  await expect(board(page)).toBeInViewport({ ratio: 0.99 });
  expect(await statesOf(page)).toEqual(start);
  await pressTwice(link(page, 'Next level'), 'finger');
  await expect(heading(page, 'Level 2')).toBeVisible();
  await pressTwice(link(page, 'Skip this level'), 'mouse');
  await expect(heading(page, 'Level 3')).toBeVisible();
});

test('taps that are meant all count: cells, Undo, and Throw after a short pause', async ({
  page,
}) => {
  await page.goto('#/play/classic/5x5/7');
  await statesOf(page);
  await pressTwice(cell(page, 0), 'finger');
  await expect(stat(page, 'moves')).toHaveText('2');
  await pressTwice(button(page, 'Undo'), 'finger');
  await expect(stat(page, 'moves')).toHaveText('0');
  await page.goto('#/dice/2d6');
  await pressTwice(button(page, 'Throw'), 'finger', PAUSE_MS);
  await expect(page.locator('[data-rolls="2"]')).toBeVisible();
});

test('Big Chain’s toolbar holds still in a search, which a double tap starts', async ({ page }) => {
  await page.goto('#/chain');
  // The toolbar is fitted once it has been measured, and Redo then goes to its menu.
  await expect(button(page, 'Best score')).toBeVisible();
  await expect(button(page, 'Redo')).toBeHidden();
  await button(page, 'Best score').click({ trial: true });
  const before = await button(page, 'Best score').boundingBox();
  // The clock that ends the search is the worker's, so the worker must not come.
  await page.route('**/worker*', () => {});
  await pressTwice(button(page, 'Best score'), 'finger');
  expect(await button(page, 'Stop').boundingBox()).toEqual(before);
});

test('two thumbs that overlap open both cells', async ({ page }) => {
  await page.goto(`#/g/${mines.encode(mines.fromMbf(Uint8Array.of(3, 3, 0, 1, 1, 1)))}`);
  const thumbs = [];
  for (const id of [0, 8]) {
    const { x, y } = await cell(page, id).boundingBox();
    thumbs.push({ x: x + 20, y: y + 20, id });
  }
  const input = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  const steps = [
    ['touchStart', [thumbs[0]]],
    ['touchStart', thumbs],
    ['touchEnd', [thumbs[0]]],
    ['touchEnd', []],
  ];
  await Promise.all(
    steps.map(([type, touchPoints]) =>
      input.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp }),
    ),
  );
  await expect(board(page).locator('[data-state="1"]')).toHaveCount(2);
});

test('the toolbar is named and keeps Solution in its menu, and a hint breaks between its sentences', async ({
  page,
}) => {
  await page.goto('#/play/classic/5x5/7');
  await button(page, 'Hint').tap();
  const names = ['Undo', 'Restart', 'Hint', 'New game', 'Menu'];
  await expect(page.locator('.lights-toolbar > button, [data-action="more"]')).toHaveText(names);
  await expect.poll(() => page.locator('.lights-status').innerText()).toMatch(/\d\.\n7 presses/);
});

test('no name in a toolbar is cut off at 320 px, in a language of long words', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('#/playground');
  const picker = page.getByLabel('Game', { exact: true });
  await expect(picker).toBeVisible();
  const cutNames = () =>
    page
      .locator('.lights-toolbar span')
      .evaluateAll((names) =>
        names.filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.textContent),
      );
  for (const name of await picker.getByRole('option').allTextContents()) {
    await picker.selectOption(name);
    for (const lang of ['de', 'ru']) {
      await page.getByLabel('Language').selectOption(lang);
      await expect(page.locator(`.lights[lang="${lang}"] [data-action="undo"]`)).toBeVisible();
      await expect.poll(cutNames, `${name} in ${lang}`).toEqual([]);
    }
  }
});

test('the daily’s Try again brings the board into view', async ({ page }) => {
  await page.clock.setFixedTime('2027-01-04T12:00');
  await page.goto('#/daily');
  await win(page, { preset: 'classic' });
  await button(page, 'Try again').evaluate((each) => each.scrollIntoView({ block: 'center' }));
  await button(page, 'Try again').tap();
  await expect(stat(page, 'moves')).toHaveText('0');
  await expect(board(page)).toBeInViewport({ ratio: 0.99 });
});
