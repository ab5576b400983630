import AxeBuilder from '@axe-core/playwright';
import * as toggle from '@lights/core';
import * as mines from '@lights/core/mines';
import { crc32, deflateSync } from 'node:zlib';
import { draw, dropFile, MARGIN, pastePicture } from './drawn';
import { button, expect, heading, statesOf, test, upload } from './site';

const LAMPS = toggle.create({ preset: 'classic', par: 6, seed: 4 });
const INKS = ['', 'blue', 'green', 'red', 'navy', 'maroon', 'teal', 'black', 'gray'];

const dialog = (page) => page.getByRole('dialog', { name: 'Your picture' });
const cellAt = (page, cell) => dialog(page).locator(`[data-cell="${cell}"]`);
const valuesOf = (locator, attribute) =>
  locator.evaluateAll((all, name) => all.map((each) => Number(each.getAttribute(name))), attribute);
const readCells = (page) => valuesOf(dialog(page).locator('[data-cell]'), 'data-read');
const advised = (page, kind) =>
  valuesOf(dialog(page).locator(`[data-advice="${kind}"]`), 'data-cell');
const pick = (page, file) => upload(page, 'Choose a picture', file, 'image/png');

const drawLamps = (page) =>
  draw(page, {
    cols: 5,
    pitch: 60,
    cells: LAMPS.cells.map((state) => ({ fill: state ? '#ffd21e' : '#30343f' })),
  });

const drawMines = (page, { cols, cells }) =>
  draw(page, {
    cols,
    pitch: 26,
    cells: cells.map((shown) =>
      shown < 0
        ? { fill: '#6f8fc0' }
        : { fill: '#dcdcdc', text: shown ? `${shown}` : '', ink: INKS[shown] },
    ),
  });

function expertView() {
  let game = mines.play(mines.create({ level: 'expert', seed: 3 }), { type: 'reveal', cell: 250 });
  for (let turn = 0; turn < 60; turn++) {
    const { move, risk } = mines.hint(game);
    if (risk !== 0) break;
    game = mines.play(game, move);
  }
  return mines.view(game);
}

/** A black PNG of one bit a pixel, which is small however many pixels it has. */
function blackPng(side) {
  const word = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (name, ...parts) => {
    const body = Buffer.concat([Buffer.from(name), ...parts]);
    return Buffer.concat([word(body.length - 4), body, word(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', word(side), word(side), Buffer.from([1, 0, 0, 0, 0])),
    chunk('IDAT', deflateSync(Buffer.alloc(side * (1 + side / 8)))),
    chunk('IEND'),
  ]);
}

async function visit(page, route) {
  await page.goto(route);
  await expect(button(page, 'Paste a picture')).toBeVisible();
}

test('a pasted toggle board shows presses that win, and can be corrected', async ({ page }) => {
  await visit(page, '#/solve');
  await pastePicture(page, await drawLamps(page));
  await expect(heading(page, 'Shortest solution: 6 presses')).toBeVisible();
  const won = (await advised(page, 'press')).reduce((game, cell) => toggle.play(game, cell), LAMPS);
  expect(toggle.status(won)).toBe('won');

  await button(page, 'Swap lit and unlit').click();
  expect(await readCells(page)).toEqual(LAMPS.cells.map((state) => 1 - state));
  await dialog(page).getByRole('button', { name: 'Undo' }).click();
  const lit = LAMPS.cells.indexOf(1);
  await cellAt(page, lit).click();
  expect(await readCells(page)).toEqual(LAMPS.cells.with(lit, 0));
  await cellAt(page, lit).click();

  await button(page, 'Use board').click();
  await expect(dialog(page)).toHaveCount(0);
  await expect(heading(page, 'Shortest solution: 6 presses')).toBeVisible();
  expect((await statesOf(page)).map(Number)).toEqual(LAMPS.cells);
});

test('a tilted board of greys gives presses that win, and its doubt goes to the page', async ({
  page,
}) => {
  await visit(page, '#/solve');
  const cells = LAMPS.cells.map((state) => ({ fill: state ? '#444' : '#ccc' }));
  await pick(page, await draw(page, { cols: 5, pitch: 60, cells, turn: 6 }));
  await expect(heading(page, 'Shortest solution: 6 presses')).toBeVisible();
  const won = (await advised(page, 'press')).reduce((game, cell) => toggle.play(game, cell), LAMPS);
  expect(toggle.status(won)).toBe('won');

  await button(page, 'Use board').click();
  await expect(dialog(page)).toHaveCount(0);
  await expect(page.getByText('Lit and unlit may be swapped.')).toBeVisible();
  const states = async () => (await statesOf(page)).map(Number);
  await page.getByRole('button', { name: 'Swap', exact: true }).click();
  await expect.poll(states).toEqual(LAMPS.cells.map((state) => 1 - state));
  await page.reload();
  await expect(page.getByText('Lit and unlit may be swapped.')).toBeVisible();
  await page.getByRole('button', { name: 'Swap', exact: true }).click();
  await expect.poll(states).toEqual(LAMPS.cells);
});

test('a board of three states gets no presses until its cells are said to come round', async ({
  page,
}) => {
  await visit(page, '#/solve');
  const puzzle = toggle.create({ preset: 'tricolor', par: 6, seed: 1 });
  const cells = puzzle.cells.map((state) => ({ fill: ['#30343f', '#d03030', '#ffd21e'][state] }));
  await pick(page, await draw(page, { cols: 5, pitch: 60, cells }));
  await expect(heading(page, 'What follows the last state?')).toBeVisible();
  expect(await advised(page, 'press')).toEqual([]);
  await expect(page.getByText('The states may come in another order.')).toBeVisible();
  await page.getByLabel('Cells come round').check();
  await expect(heading(page, 'Shortest solution: 6 presses')).toBeVisible();
});

test('holes are read, and a tap makes or fills one', async ({ page }) => {
  await visit(page, '#/solve');
  const shaped = LAMPS.cells.map((state, cell) => ([0, 4, 20, 24].includes(cell) ? -3 : state));
  const cells = shaped.map((state) => ({ fill: ['#30343f', '#ffd21e'][state] ?? 'white' }));
  await pick(page, await draw(page, { cols: 5, pitch: 60, cells }));
  await expect.poll(() => readCells(page)).toEqual(shaped);
  await page.getByLabel('A tap makes a hole').check();
  await cellAt(page, 12).click();
  await cellAt(page, 0).click();
  expect(await readCells(page)).toEqual(shaped.with(12, -3).with(0, 0));
  await button(page, 'Use board').click();
  await expect(dialog(page)).toHaveCount(0);
  await expect.poll(() => statesOf(page)).toHaveLength(21);
});

test('Back closes the dialog, and Close leaves no step behind', async ({ page }) => {
  await page.goto('#/mines');
  await visit(page, '#/solve');
  const lamps = await drawLamps(page);
  for (const leave of [() => page.goBack(), () => page.keyboard.press('Escape')]) {
    await pick(page, lamps);
    await expect(heading(page, /Shortest/)).toBeVisible();
    await leave();
    await expect(dialog(page)).toHaveCount(0);
    await expect(page).toHaveURL(/#\/solve/);
  }
  await page.goBack();
  await expect(page).toHaveURL(/#\/mines/);
});

test('over an expert board the dialog has its width, and names the totals that fit', async ({
  page,
}) => {
  const view = expertView();
  await visit(page, `#/odds/${mines.toPositionText(view).trim().replaceAll('\n', '-')}`);
  await pick(page, await drawMines(page, view));
  await expect(dialog(page)).toContainText('For certain');
  expect((await dialog(page).locator('.lights').boundingBox()).width).toBeGreaterThan(500);
  await dialog(page).getByLabel('Mines in all', { exact: true }).fill('1');
  await page.keyboard.press('Tab');
  await expect(dialog(page)).toContainText(/They fit a total of \d+ to \d+/);
});

test('the corners move by mouse and keys, and the board is read again', async ({ page }) => {
  await visit(page, '#/solve');
  await pick(page, await drawLamps(page));
  await expect(heading(page, /Shortest/)).toBeVisible();
  await button(page, 'Corners').click();
  await page.getByLabel('Show all').check();
  const shown = await page.getByRole('img', { name: 'Your picture' }).boundingBox();
  const pitch = (shown.width * 60) / (300 + 2 * MARGIN);
  for (const name of ['Top right corner', 'Bottom right corner']) {
    const { x, y } = await button(page, name).boundingBox();
    await page.mouse.move(x + 10, y + 10);
    await page.mouse.down();
    await page.mouse.move(x + 10 - pitch, y + 10, { steps: 3 });
    await page.mouse.up();
  }
  await expect(dialog(page)).toContainText('Read 5 rows of 4');
  const corner = button(page, 'Top left corner');
  const before = await corner.boundingBox();
  await corner.press('ArrowRight');
  expect((await corner.boundingBox()).x).toBeGreaterThan(before.x);
  await expect(dialog(page)).toContainText('Read 5 rows of 4');
  await button(page, 'Cells').click();
  expect(await readCells(page)).toEqual(LAMPS.cells.filter((_, cell) => cell % 5 < 4));
  await button(page, 'Corners').click();
  await button(page, 'Rows: one more').click();
  await expect(dialog(page)).toContainText(
    'Read 6 rows of 4. The picture seems to show 5 rows of 4.',
  );
});

test('a dropped Big Chain board shows a chain to remove, and plays in its own colours', async ({
  page,
}) => {
  await visit(page, '#/chain');
  const cells = [...'312231213321122313231123321312'].map(Number);
  const fills = ['', '#d22', '#2a3', '#24d'];
  await dropFile(
    page,
    await draw(page, { cols: 6, pitch: 40, cells: cells.map((color) => ({ fill: fills[color] })) }),
  );
  await expect(dialog(page)).toContainText('The best line found');
  const chain = await advised(page, 'remove');
  expect(chain.length).toBeGreaterThan(1);
  expect(new Set(chain.map((cell) => cells[cell])).size).toBe(1);
  await button(page, 'Use board').click();
  await expect(page).toHaveURL(/#\/g\/chain/);
  await expect.poll(async () => (await statesOf(page)).map(Number)).toEqual(cells);
});

test('bad files are refused, and a picture with no board is a backdrop', async ({ page }) => {
  await visit(page, '#/odds');
  const before = await statesOf(page);
  await dropFile(page, Buffer.from('4x3x2'));
  await expect(page.getByRole('alert')).toContainText('not a picture');
  await pick(page, blackPng(7200));
  await expect(page.getByRole('alert')).toContainText('more than 50 megapixels');
  await pick(page, blackPng(400));
  await expect(page.getByRole('alert')).toContainText('No board was found');
  await expect(button(page, 'Use board')).toBeDisabled();
  await button(page, 'Fill in by hand').click();
  await dialog(page).getByRole('radio', { name: '1' }).check();
  await cellAt(page, 0).click();
  await expect(cellAt(page, 1)).toHaveAccessibleName(/33% chance/);

  await pick(page, Buffer.alloc(0));
  await expect(dialog(page).getByRole('alert')).toContainText('not a picture');
  await expect(cellAt(page, 0)).toHaveAttribute('data-read', '1');
  await page.keyboard.press('Escape');
  await expect(dialog(page)).toHaveCount(0);
  expect(await statesOf(page)).toEqual(before);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('an expert screenshot gives the chances of its position', async ({ page }) => {
    const view = expertView();
    const chances = mines.probabilities(view);
    const safe = [...view.cells.keys()].filter(
      (cell) => view.cells[cell] < 0 && chances[cell] === 0,
    );
    await visit(page, '#/odds');
    await expect(page.getByLabel('Take a photo')).toHaveAttribute('capture', 'environment');
    await pick(page, await drawMines(page, view));
    await expect(dialog(page)).toContainText('For certain');
    await expect(dialog(page).getByLabel('Mines in all', { exact: true })).toHaveValue('99');
    expect(await advised(page, 'safe')).toEqual(safe);
    await expect(dialog(page).locator('[data-hint]')).toBeInViewport();
    await expect(button(page, 'Use board')).toBeInViewport({ ratio: 1 });
    expect((await cellAt(page, 0).boundingBox()).width).toBeGreaterThanOrEqual(24);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(violations).toEqual([]);

    await cellAt(page, view.cells.indexOf(2)).tap();
    await dialog(page).getByRole('radio', { name: '7' }).tap();
    expect(await readCells(page)).toEqual(view.cells.map((shown) => (shown === 2 ? 7 : shown)));
    await expect(heading(page, 'No odds for this position')).toBeVisible();
    await dialog(page).getByRole('button', { name: 'Undo' }).tap();
    await button(page, 'Use board').tap();
    const code = mines.toPositionText(view).trim().replaceAll('\n', '-');
    await expect(page).toHaveURL(new RegExp(`/odds/${code}$`));
  });

  test('a finger drags a corner', async ({ page, context }) => {
    await visit(page, '#/solve');
    await pick(page, await drawLamps(page));
    await expect(heading(page, /Shortest/)).toBeVisible();
    await button(page, 'Corners').tap();
    await page.getByLabel('Show all').check();
    const corner = button(page, 'Top left corner');
    const { x, y } = await corner.boundingBox();
    const devtools = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x: x + 22, y: y + 22 });
    await touch('touchMove', { x: x + 42, y: y + 52 });
    await touch('touchEnd');
    await expect(dialog(page).getByRole('button', { name: 'Undo' })).toBeEnabled();
    expect((await corner.boundingBox()).y - y).toBeCloseTo(30, 0);
  });
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a picture is read offline', async ({ page, context }) => {
    await page.goto('.');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await visit(page, '?offline#/solve');
    await pick(page, await drawLamps(page));
    await expect(heading(page, 'Shortest solution: 6 presses')).toBeVisible();
  });
});
