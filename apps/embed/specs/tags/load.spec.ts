import { expect } from '@playwright/test';
import { gzipSync } from 'node:zlib';
import de from '../../../../packages/react/src/locales/de';
import { SCRIPTS } from '../../tagsSite';
import { expectHint, repliesOf, test, watchWorkers } from '../visit';
import { addressOf, movesOf, open, press, PUZZLE } from './page';

/** Fails the matching downloads until the function that it gives is called. */
async function block(page, pattern, complaints) {
  await page.context().route(pattern, (route) => route.abort());
  return async () => {
    await page.context().unroute(pattern);
    expect(complaints.splice(0).filter((text) => !/ERR_FAILED/.test(text))).toEqual([]);
  };
}

const BRAND = `theme='{"background": "#fff"}'`;

async function playOnFirstLoad(page, request, attributes) {
  const scripts = new Map();
  // What is asked for once the board is there is kept waiting: a move must not need it.
  await page.addInitScript(() =>
    customElements.whenDefined('lights-puzzle').then(() => (window.definedAt = performance.now())),
  );
  await page.route(`${SCRIPTS}/*`, async (route) => {
    if (await page.evaluate(() => window.definedAt).catch(() => true)) return;
    const url = route.request().url();
    scripts.set(url, await (await request.get(url)).body());
    await route.continue();
  });
  const { tag } = await open(page, PUZZLE.replace('seed', `${attributes} seed`));
  await press(page, 3);
  expect(await movesOf(tag)).toEqual([3]);
  const bytes = [...scripts.values()].reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeGreaterThan(10_000);
  expect(bytes).toBeLessThanOrEqual(70_000);
  const text = [...scripts.values()].join('');
  expect(text).toContain('lights-game-toggle');
  expect(text).not.toMatch(/lights-game-(mines|chain|dice|craps)|noGuess=|bankroll|Minen|Würfel/);
  return text;
}

// Arabic has the most bytes.
for (const attributes of ['', `lang="ar" ${BRAND}`, `lang="de" ${BRAND}`]) {
  test(`<lights-puzzle ${attributes}> is played on a small download, with nothing of the other games`, async ({
    page,
    request,
  }) => {
    const text = await playOnFirstLoad(page, request, attributes);
    expect(text.includes('Rückgängig')).toBe(attributes.includes('de'));
  });
}

test('another game fetches nothing of the puzzle', async ({ page }) => {
  const bodies = [];
  page.on('response', (response) => bodies.push(response.text().catch(() => '')));
  await open(page, '<lights-dice lang="de"></lights-dice>');
  const text = (await Promise.all(bodies)).join('');
  expect(text).toContain('Würfeln');
  expect(text).not.toMatch(/lights-game-toggle|0134 012|Lichter/);
});

test('remarks come in the tag’s language', async ({ page }) => {
  const { root } = await open(page, PUZZLE.replace('seed', 'lang="de" seed'));
  await press(page, 3);
  await press(page, 3);
  const remarks = (de.toggle.back as string[]).map((text) => root.getByText(text));
  await expect(remarks.reduce((any, each) => any.or(each))).toBeVisible();
});

test('once a tag is defined it has its session, with the properties set before', async ({
  page,
}) => {
  await page.addInitScript(() => {
    document.addEventListener('readystatechange', () => {
      if (document.readyState === 'interactive') document.querySelector('lights-puzzle').rows = 3;
    });
    window.rows = customElements
      .whenDefined('lights-puzzle')
      .then(() => document.querySelector('lights-puzzle').session.getSnapshot().game.rows);
  });
  await open(page, PUZZLE);
  expect(await page.evaluate(() => window.rows)).toBe(3);
});

test('a game waits for its language, and shows no English meanwhile', async ({ page }) => {
  await open(page, PUZZLE);
  const held = new Promise((resolve) => page.route('**/de-toggle.js', resolve));
  await page.evaluate(
    () => (document.body.innerHTML = '<lights-puzzle lang="de">Lädt</lights-puzzle>'),
  );
  const route = await held;
  await expect(page.getByText('Lädt')).toBeVisible();
  await expect(page.locator('.lights')).toHaveCount(0);
  await route.continue();
  await expect(page.getByRole('button', { name: 'Tipp' })).toBeVisible();
  await expect(page.locator('slot')).toHaveCount(0);
});

test('a game that fails to load says so, and comes on another try', async ({
  page,
  complaints,
}) => {
  const mend = await block(page, /\/toggle-(?!worker)/, complaints);
  await page.goto(addressOf(PUZZLE));
  await expect(page.getByRole('alert')).toContainText('did not load');
  await mend();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('gridcell')).toHaveCount(25);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('and says so in its language', async ({ page, complaints }) => {
  const mend = await block(page, /\/toggle-(?!worker)/, complaints);
  await page.goto(addressOf('<lights-puzzle lang="de"></lights-puzzle>'));
  await expect(page.getByRole('alert')).toContainText('nicht geladen');
  await mend();
  await page.getByRole('button', { name: 'Erneut versuchen' }).click();
  await expect(page.getByRole('button', { name: 'Tipp' })).toBeVisible();
});

test('a panel that fails to load says so, and comes on another try', async ({
  page,
  complaints,
}) => {
  const { root } = await open(page, '<lights-minesweeper></lights-minesweeper>');
  const mend = await block(page, /\/Settings-/, complaints);
  await root.locator('[data-action=settings]').click();
  await expect(page.getByRole('alert')).toHaveText('This part did not load.');
  await mend();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(root.getByRole('spinbutton').first()).toBeVisible();
});

test('a hint that failed to load comes from a worker at the next press', async ({
  page,
  complaints,
}) => {
  await watchWorkers(page);
  const mend = await block(page, /\/(toggle-worker|tasks-)/, complaints);
  const { root } = await open(page, PUZZLE.replace('seed', 'remarks="false" seed'));
  await root.getByRole('button', { name: 'Hint' }).click();
  await expect(root.getByRole('status')).toContainText('The solver did not load.');
  await mend();
  await expectHint(root);
  expect(await repliesOf(page)).not.toEqual([]);
});

test('a tag with a par waits for the dealer, which any other gets when it needs it', async ({
  page,
}) => {
  const par = page.locator('[data-stat=par] b');
  await open(page, '<lights-puzzle preset="classic" par="7" unique></lights-puzzle>');
  await expect(par).toHaveText('7');
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/dealer-*.js', (route) => released.then(() => route.continue()));
  const { tag } = await open(page, PUZZLE);
  await tag.evaluate(({ session }) => {
    session.newGame({ preset: 'classic', par: 5 });
    session.newGame({ preset: 'classic', par: 2 });
  });
  release();
  await expect(par).toHaveText('2');
});

test('a language given as the locale is pointed to lang', async ({ page }) => {
  await page.goto(addressOf('<lights-puzzle locale="de"></lights-puzzle>'));
  await expect(page.getByRole('alert')).toContainText('To choose a language, set lang');
});
