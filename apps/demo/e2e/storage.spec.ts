import { create, encode } from '@lights/core';
import {
  board,
  button,
  copy,
  download,
  expect,
  game,
  heading,
  link,
  press,
  stat,
  statesOf,
  storageOf,
  test,
  upload,
  win,
} from './site';

const CLASSIC = '#/play/classic/5x5/7';
const CLASSIC_KEY = `lights:v1:game:${CLASSIC.slice(1)}`;

test('a link opens the same puzzle for a stranger, in a save of its own', async ({
  page,
  browser,
}) => {
  await page.goto(CLASSIC);
  const start = await statesOf(page);
  await press(page, 6);
  const address = await copy(page, 'Copy a link');

  const stranger = await browser.newPage();
  await stranger.goto(address);
  expect(await statesOf(stranger)).toEqual(start);
  await press(stranger, 1, 2);
  await stranger.reload();
  await expect(stat(stranger, 'moves')).toHaveText('2');
  await stranger.close();
});

test('a broken or oversized link gets a plain message, and harms no save', async ({ page }) => {
  await page.goto(CLASSIC);
  await press(page, 6);
  const address = await copy(page, 'Copy a link');
  // Leaving the game saves its clock.
  await page.goto('#/campaign');
  await expect(heading(page, 'Campaign')).toBeVisible();
  const before = await storageOf(page);
  for (const [broken, message] of [
    [address.slice(0, -2), 'cut short'],
    [address + 'A'.repeat(200_000), 'too large for a link'],
    ['#/g/%E0%A4%A', 'cut short'],
    ['#/solve/toggle9_AAAAAAAA', 'newer version'],
    ['#/odds/9999x9999x1', 'limit'],
    ['#/play/classic/9999x9999', 'names no puzzle'],
    ['#/campaign/0', 'levels 1 to'],
    ['#/nowhere', 'No page'],
  ]) {
    await page.goto(broken);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  expect(await storageOf(page)).toEqual(before);
});

test('two tabs share one game, and keep each other’s results', async ({ page, context }) => {
  const other = await context.newPage();
  await page.goto(CLASSIC);
  await press(page, 0);
  await other.goto(CLASSIC);
  await press(other, 1);
  await expect(stat(page, 'moves')).toHaveText('2');

  await page.goto('#/campaign/1');
  await other.goto('#/campaign/2');
  await expect(heading(page, 'Level 1')).toBeVisible();
  await expect(heading(other, 'Level 2')).toBeVisible();
  await win(page);
  await win(other);
  for (const tab of [page, other]) {
    await link(tab, 'All levels').click();
    await expect(tab.getByText('6 / 144')).toBeVisible();
  }
});

const FAILURES = {
  blocked: () => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    });
  },
  full: () => {
    for (let size = 2 ** 22, key = 0; size >= 1;) {
      try {
        localStorage.setItem(`${key++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
};

for (const [name, spoil] of Object.entries(FAILURES)) {
  test(`with storage ${name}, the games play on and say so`, async ({ page }) => {
    await page.addInitScript(spoil);
    await page.goto('#/campaign/1');
    await expect(game(page)).toContainText('Not saved');
    await win(page);
    await expect(page.getByRole('alert')).toContainText('Storage is full or blocked');
    await link(page, 'Progress and settings').click();
    expect(JSON.parse(await download(page, 'Export to a file')).results).toHaveProperty(
      'campaign/1',
    );
  });
}

test('a save that cannot be read is kept, and play goes on beside it', async ({ page }) => {
  await page.goto('#/progress');
  await page.evaluate((key) => localStorage.setItem(key, '{"version":7}'), CLASSIC_KEY);
  await page.goto(CLASSIC);
  await press(page, 4);
  await page.reload();
  await expect(stat(page, 'moves')).toHaveText('1');
  expect((await storageOf(page))[CLASSIC_KEY]).toBe('{"version":7}');
  await link(page, 'Progress and settings').click();
  await expect(page.getByText('1 save cannot be read')).toBeVisible();
});

test('idle saves are dropped once there are many, and a game in progress is not', async ({
  page,
}) => {
  await page.goto(CLASSIC);
  await statesOf(page);
  await page.evaluate((key) => {
    for (let copy = 0; copy < 120; copy++) localStorage[`${key}${copy}`] = localStorage[key];
  }, CLASSIC_KEY);
  await press(page, 4);
  await page.goto('#/campaign');
  await page.reload();
  const saves = async () => Object.keys(await storageOf(page)).filter((key) => /:game:/.test(key));
  await expect.poll(saves).toEqual([CLASSIC_KEY]);
});

test('progress moves to another browser in a file, and merges there', async ({ page, browser }) => {
  await page.goto('#/campaign/1');
  await win(page);
  await page.goto(CLASSIC);
  await expect(stat(page, 'par')).toHaveText('7');
  await press(page, 4, 9);
  await link(page, 'Progress and settings').click();
  const file = await download(page, 'Export to a file');

  const other = await browser.newPage();
  await other.goto('#/campaign/2');
  await win(other);
  await link(other, 'Progress and settings').click();
  await upload(other, 'Import a file', file.subarray(0, 99));
  await expect(other.getByRole('alert')).toContainText('cut short');
  await upload(other, 'Import a file', file);
  await expect(other.getByText('Merged 1 result and added 1 game.')).toBeVisible();
  await expect(other.getByText('6 / 144')).toBeVisible();
  await link(other, 'Classic: 5×5, par 7').click();
  await button(other, 'Undo').click();
  await expect(stat(other, 'moves')).toHaveText('1');
  await other.close();

  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Discard Classic: 5×5, par 7').click();
  await expect(page.getByText('A game that you leave waits')).toBeVisible();
  expect(await storageOf(page)).not.toHaveProperty([CLASSIC_KEY]);
});

test('all that the pages store comes back from a file', async ({ page, browser }) => {
  const [first, second] = [1, 2].map((seed) => encode(create({ preset: 'classic', seed })));
  for (const route of [`/g/${first}.`, `/g/${second}.${btoa('{"thing":"statue"}')}`]) {
    await page.goto(`#${route}`);
    await expect(stat(page, 'moves')).toHaveText('0');
    await press(page, 0);
  }
  await page.goto('#/campaign/3');
  await expect(heading(page, 'Level 3')).toBeVisible();
  await button(page, 'Hint').click();
  await expect(board(page).locator('[data-hint]')).toBeVisible();
  await page.goto('#/dice/3d8');
  await button(page, 'Sound').click();
  await link(page, 'Progress and settings').click();
  const file = await download(page, 'Export to a file');

  const other = await browser.newPage();
  await other.goto('#/campaign/3');
  await statesOf(other);
  await link(other, 'Progress and settings').click();
  await upload(other, 'Import a file', file);
  await expect(other.getByRole('status')).toContainText('added 2 games');
  for (const name of [/^Shared Lights Out 5×5, link/, /^Shared statue puzzle, link/]) {
    await expect(other.getByRole('link', { name })).toBeVisible();
  }
  expect(Object.keys(await storageOf(other)).sort()).toEqual(
    Object.keys(await storageOf(page)).sort(),
  );
  await other.goto('#/campaign/3');
  await expect(other.getByText('This try is marked as helped')).toBeVisible();
  await expect(button(other, 'Sound')).toHaveAttribute('aria-pressed', 'false');
  await other.close();
});

test('what other pages of the same origin store is neither listed, exported nor changed', async ({
  page,
}) => {
  await page.goto(CLASSIC);
  await statesOf(page);
  await press(page, 0);
  const save = (await storageOf(page))[CLASSIC_KEY];
  // The guide's live examples and made puzzles write such keys.
  const keys = ['my-game', 'lights:toggle', 'lights:daily:toggle:my-paper#days', 'lights:made:1'];
  const others = Object.fromEntries(keys.map((key) => [key, save]));
  await page.evaluate((entries) => Object.assign(localStorage, entries), others);
  await page.goto('#/progress');
  await page.reload();
  await expect(page.getByRole('button', { name: /Discard/ })).toHaveCount(1);
  await expect(page.getByText('cannot be read')).toHaveCount(0);
  const file = await download(page, 'Export to a file');
  expect(Object.keys(JSON.parse(`${file}`).games)).toEqual([CLASSIC.slice(1)]);
  for (const key of keys) expect(`${file}`).not.toContain(key);
  await upload(page, 'Import a file', file);
  await expect(page.getByRole('status')).toHaveText('Merged 0 results and added 0 games.');
  expect(await storageOf(page)).toMatchObject(others);
});
