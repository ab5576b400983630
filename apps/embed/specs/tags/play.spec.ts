// Every page here is plain HTML under a strict policy, with the script on a second origin.
import { expect } from '@playwright/test';
import {
  expectHint,
  GAMES,
  GRID_GAMES,
  move,
  picture,
  repliesOf,
  test,
  watchWorkers,
} from '../visit';
import { addressOf, movesOf, open, press, PUZZLE } from './page';

test('all six games play in German, in a light brand theme', async ({ page }) => {
  await watchWorkers(page);
  await page.goto('/brand.html');
  for (const game of GAMES) {
    const root = page.locator(`[data-game=${game}]`);
    await expect(root).toHaveAttribute('lang', 'de');
    await expect(root).toHaveCSS('background-color', 'rgb(255, 255, 255)');
    const board = root.locator('[data-cell], .lights-tray').first();
    await expect(board).toHaveCSS('--lights-accent', '#0b5cad');
    const before = await picture(root);
    await move(root);
    await expect.poll(() => picture(root)).not.toBe(before);
    if (!GRID_GAMES.includes(game)) continue;
    await move(root, 'keyboard');
    await expectHint(root, 'Tipp');
  }
  expect(await repliesOf(page)).not.toEqual([]);
});

test('a worker proves the hint for a 39×39 board', async ({ page }) => {
  await watchWorkers(page);
  const { root } = await open(
    page,
    '<lights-puzzle preset="classic" rows="39" cols="39" seed="site" lang="de">',
  );
  await press(page, 0);
  await root.locator('[data-action=hint]').click();
  const cell = Number(await root.locator('[data-hint]').getAttribute('data-cell'));
  const proofs = (await repliesOf(page)).filter(({ optimal }) => optimal);
  expect(proofs.flatMap(({ moves }) => moves.slice(0, 2))).toContain(cell);
});

test('where the policy forbids its worker, the page finds the hint', async ({
  page,
  complaints,
}) => {
  const { root } = await open(page, PUZZLE, { workers: "'none'" });
  await expectHint(root);
  expect(complaints.splice(0).filter((text) => !/worker/i.test(text))).toEqual([]);
});

test('events bubble out with the game and the result', async ({ page }) => {
  const { tag } = await open(
    page,
    '<lights-puzzle preset="classic" rows="2" cols="2" cells="[1, 1, 1, 0]">',
  );
  await page.evaluate(() => {
    window.heard = [];
    for (const name of ['lights-change', 'lights-move', 'lights-win', 'lights-end']) {
      document.addEventListener(name, ({ type, detail }) => window.heard.push({ type, ...detail }));
    }
  });
  await press(page, 0);
  const game = { cells: [0, 0, 0, 0] };
  expect(await page.evaluate(() => window.heard)).toMatchObject([
    { type: 'lights-change', game, cause: 'move', move: 0 },
    { type: 'lights-move', game, move: 0 },
    { type: 'lights-win', game, status: 'won', moves: [0], helped: false },
    { type: 'lights-end', game, status: 'won', moveCount: 1 },
  ]);
  expect(await movesOf(tag)).toEqual([0]);
});

test('focus goes to the board, and the keys play it', async ({ page }) => {
  const { tag } = await open(page, PUZZLE);
  await tag.evaluate((element) => element.focus());
  for (const key of ['ArrowRight', 'Enter', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  expect(await movesOf(tag)).toEqual([1, 6]);
  await expect(page.locator('[data-cell="6"]')).toBeFocused();
});

test("a page's tokens reach the game, which fits a narrow parent", async ({ page }) => {
  await open(
    page,
    `<div class="tinted narrow">${PUZZLE}</div>
    <div class="row narrow"><lights-tiles class="parted"></lights-tiles></div>
    <div data-lights-theme="light"><lights-dice></lights-dice></div>
    <lights-craps hidden></lights-craps>`,
  );
  const root = (game) => page.locator(`[data-game=${game}]`);
  await expect(root('toggle')).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  await expect(root('tiles')).toHaveCSS('background-color', 'rgb(4, 5, 6)');
  await expect(root('dice')).toHaveCSS('color-scheme', 'light');
  for (const game of ['toggle', 'tiles']) await expect(root(game)).toHaveCSS('width', '280px');
  await expect(root('craps')).toBeAttached();
  await expect(root('craps')).toBeHidden();
});

test('no move is lost on the way back from another page', async ({ page, browserName }) => {
  test.skip(browserName === 'firefox', 'Playwright never sees Firefox finish going back.');
  const stored = '<lights-puzzle preset="classic" seed="site" storage-key="daily"></lights-puzzle>';
  const { tag } = await open(page, `${stored}<a href="${addressOf(stored)}">On</a>`);
  await press(page, 0);
  await page.getByRole('link').click();
  await expect(page.getByRole('link')).toHaveCount(0);
  for (const cell of [6, 7, 8]) await press(page, cell);
  await page.goBack();
  await press(page, 24);
  expect(await movesOf(tag)).toEqual([0, 6, 7, 8, 24]);
  await page.reload();
  await expect(page.locator('[data-stat=moves] b')).toHaveText('5');
});
