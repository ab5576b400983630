import AxeBuilder from '@axe-core/playwright';
import { create, encode } from '@lights/core';
import { gzipSync } from 'node:zlib';
import { SECTIONS } from '../src/shell/sections';
import { button, expect, game, heading, link, stat, test, win } from './site';

const PAGES = Object.values(SECTIONS);
const unsolvable = encode(create({ preset: 'classic', cells: Array(25).fill(0).with(0, 1) }));
const drawn = encode(
  create({
    pattern: [
      [0, 0],
      [1, 1],
    ],
    states: 3,
    goal: Array(9).fill(2),
    seed: 1,
  }),
);
const ROUTES = [
  ...PAGES.map(({ route }) => route),
  '/campaign/21',
  '/craps/chips',
  `/solve/${unsolvable}`,
  `/solve/${drawn}`,
  `/g/${drawn}`,
  '/g/broken',
];

async function settled(page) {
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.getByText(/^(Loading|Solving|Counting)…/)).toHaveCount(0);
}

// Width changes the layout and scheme the colours, so two passes meet all four.
for (const [width, colorScheme] of [
  [320, 'light'],
  [1280, 'dark'],
]) {
  test(`every page fits ${width} px and passes axe in the ${colorScheme} scheme`, async ({
    page,
  }) => {
    test.slow();
    await page.setViewportSize({ width, height: 700 });
    await page.emulateMedia({ colorScheme });
    for (const route of ROUTES) {
      await page.goto('about:blank');
      await page.goto(`#${route}`);
      await settled(page);
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      const found = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target }) => `${id} ${target}`),
      );
      expect.soft(found, route).toEqual([]);
      expect
        .soft(await page.evaluate(() => document.documentElement.scrollWidth), route)
        .toBeLessThanOrEqual(width);
    }
  });
}

test('on a phone every page is one tap from the first, with back, forward and reload', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('.');
  const all = page.getByRole('navigation', { name: 'All pages' });
  await button(page, 'More').click();
  await expect(all.getByRole('link', { name: 'Minesweeper' })).toBeInViewport();
  const current = all.locator('[aria-current]');
  for (const { name } of PAGES.slice(1)) {
    await all.getByRole('link', { name }).click();
    await expect(current).toHaveText(name);
    await expect(page.getByRole('main')).toBeFocused();
    await page.goBack();
    await expect(current).toHaveText('Play');
    await page.goForward();
    await page.reload();
    await settled(page);
    await expect(page).toHaveTitle(new RegExp(`^${name}|^Chase`));
    await page.goBack();
  }
});

test('the first page is won with under 150 KB of gzipped script', async ({ page, request }) => {
  const html = await (await request.get('.')).text();
  const scripts = [...html.matchAll(/"\.\/([^"]+\.js)"/g)].map(([, path]) => path);
  let bytes = 0;
  for (const path of scripts) bytes += gzipSync(await (await request.get(path)).body()).length;
  expect(bytes).toBeLessThan(150_000);

  // Every other script is kept waiting: the game must not need it.
  await page.route('**/*.js', (route) => {
    if (scripts.some((path) => route.request().url().endsWith(path))) return route.continue();
  });
  await page.goto('.');
  await win(page);
});

test('the chosen scheme overrides the system’s, for the site and its games', async ({ page }) => {
  await page.goto('#/progress');
  await page.getByRole('group', { name: 'Site' }).getByRole('radio', { name: 'Dark' }).check();
  await link(page, 'Play').click();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(11, 13, 19)');
  await expect(game(page)).toHaveAttribute('data-lights-theme', 'dark');
});

test('a page that fails to load says so, and the others still open', async ({ page }) => {
  await page.route('**/CampaignPage-*.js', (route) => route.abort());
  await page.goto('#/campaign');
  await expect(heading(page, 'This page did not open')).toBeVisible();
  await link(page, 'Play Lights Out').click();
  await win(page);
});

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('it can be installed, leaves Storybook alone, and works offline', async ({
    page,
    context,
    baseURL,
  }) => {
    await page.goto('.');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const devtools = await context.newCDPSession(page);
    const { errors, manifest } = await devtools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ startUrl: baseURL, scope: baseURL });
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    // A test's browser is private, which is no fault of the site's.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

    const [storybook] = await Promise.all([
      page.waitForResponse(`${baseURL}storybook/index.html`),
      link(page, 'Storybook').click(),
    ]);
    expect(storybook.fromServiceWorker()).toBe(false);

    await context.setOffline(true);
    await page.goto('?from=homescreen');
    await expect(stat(page, 'par')).toHaveText(/\d/);
    await win(page);
    for (const { name } of PAGES.slice(1)) {
      await link(page, name).click();
      await expect(page).toHaveTitle(new RegExp(`^${name === 'Lesson' ? 'Chase' : name}`));
    }
  });
});
