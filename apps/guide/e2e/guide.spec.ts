import AxeBuilder from '@axe-core/playwright';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { examplesIn } from '../../../build/examples';
import { expect, stat, test, win } from '../../demo/e2e/site';

const site = join(import.meta.dirname, '../node_modules/.site');
const builtPages = () =>
  readdirSync(site, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.html'));
const guidePages = readdirSync(join(import.meta.dirname, '../../../docs')).flatMap(
  (file) => /(.+)\.md$/.exec(file)?.[1] ?? [],
);
// One of each sort, and the longest.
const REFERENCE =
  `index react react/TogglePuzzle react/useMinesweeper react/defineGame react/ToggleLabels
  element/LightsPuzzleElement core/create core/LightsError core/PRESETS core/Solution core/session/Session`
    .split(/\s+/)
    .map((name) => `api/${name}`);

const overflowOf = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

for (const name of ['index', 'changelog', 'apps/demo', ...guidePages, ...REFERENCE]) {
  test(`${name} works on a phone of 320 px, in light and dark`, async ({ page }) => {
    const complaints = [];
    page.on('console', (note) => /error|warning/.test(note.type()) && complaints.push(note.text()));
    await page.goto(`${name}.html`);
    await expect(page.locator('[data-example]:empty, [data-pending]')).toHaveCount(0);
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      const axe = new AxeBuilder({ page });
      if (colorScheme === 'dark') axe.withRules('color-contrast');
      const { violations } = await axe.analyze();
      expect(
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      ).toEqual([]);
    }
    expect(await overflowOf(page)).toBe(0);
    expect(complaints).toEqual([]);
  });
}

test('every link, picture and script is there, and no page names the folder that it was built in', () => {
  const pages = new Map(builtPages().map((page) => [page, readFileSync(join(site, page), 'utf8')]));
  expect(pages.size).toBeGreaterThan(300);
  const broken = [];
  for (const [page, html] of pages) {
    expect(html).not.toContain(join(import.meta.dirname, '../../../packages'));
    for (const [, address] of html.matchAll(/<\w+ (?:[^>]* )?(?:href|src)="([^"]*)"/g)) {
      const { origin, pathname, hash } = new URL(address, `http://site/guide/${page}`);
      if (origin !== 'http://site' || pathname === '/index.html') continue;
      const file = pathname.slice('/guide/'.length);
      const isThere = hash
        ? pages.get(file)?.includes(` id="${decodeURI(hash.slice(1))}"`)
        : existsSync(join(site, file));
      if (!isThere) broken.push(`${page}: ${address}`);
    }
  }
  expect(broken).toEqual([]);
});

test('Copy gives the very code that the tests run', async ({ page }) => {
  for (const name of guidePages) {
    await page.goto(`${name}.html`);
    const copied = [];
    for (const block of await page.locator('pre:has(> :is(.ts, .tsx))').all()) {
      await block.getByRole('button').dispatchEvent('click');
      await expect(block.getByRole('button')).toHaveText('Copied');
      copied.push(await page.evaluate(() => navigator.clipboard.readText()));
    }
    expect(copied).toEqual(examplesIn(`docs/${name}.md`));
  }
});

test('a tap on the first game’s picture leads to the game, which can be won', async ({ page }) => {
  await page.goto('first-game.html');
  await page.getByRole('img', { name: /Lights Out board/ }).click();
  await expect(page.getByRole('grid').first()).toBeInViewport();
  await win(page, { preset: 'classic' });
  await expect(stat(page, 'moves').first()).toHaveText('5');
});

test('search finds a section of the guide, and a name of the reference', async ({ page }) => {
  await page.goto('api/core/create.html');
  for (const [words, found, address] of [
    ['leaderboard', /A leaderboard$/, /guide\/daily.html#a-leaderboard$/],
    ['verifyDaily', /^verifyDaily in/, /guide\/api\/core\/daily\/verifyDaily.html$/],
  ]) {
    await page.getByRole('button', { name: 'Search' }).click();
    await page.getByRole('dialog').getByRole('searchbox').fill(words);
    const result = page.getByRole('dialog').getByRole('link', { name: found }).first();
    await expect(result).toBeVisible();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await result.click();
    await expect(page).toHaveURL(address);
  }
});

test('search opens on a double click, and answers a question among its first pages', async ({
  page,
}) => {
  await page.goto('index.html');
  await page.getByRole('button', { name: 'Search' }).dblclick();
  const dialog = page.getByRole('dialog');
  for (const [question, address] of [
    ['How do I rename the Hint button?', 'languages.html'],
    ['which props does <Dice> take', 'DiceProps.html'],
    ['what events does a tag fire', 'LightsEventMap.html'],
    ['mines.create()', 'mines/create.html'],
    ['what does storageKey do', 'GameProps.html'],
  ]) {
    await dialog.getByRole('searchbox').fill(question);
    await expect(
      dialog.locator(`.pf-result:nth-child(-n + 3) a[href$="/${address}"]`),
    ).toBeVisible();
  }
});

test('search finds a prop that every game has once in the reference', async ({ page }) => {
  await page.goto('index.html');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('searchbox').fill('onSoundChange');
  await expect(page.locator('dialog a[href$="SoundProps.html#onsoundchange"]')).toBeVisible();
  await expect(page.locator('dialog a[href$="#onsoundchange"]')).toHaveCount(1);
});

test("the type of a labels prop leads to the game's labels", async ({ page }) => {
  await page.goto('api/react/Minesweeper.html');
  await expect(page.locator('#labels + .signature')).toHaveText('MinesLabels');
  await page.locator('#labels + .signature a').click();
  await expect(page.locator('.member:has(> #hint)')).toContainText('In English: "Hint"');
});

test('the reference lists components and hooks as such, and nothing internal', async ({ page }) => {
  await page.goto('api/react.html');
  const listed = (sort) => page.locator(`section:has(h2:text-is("${sort}")) dt`).allTextContents();
  expect(await listed('Components')).toEqual(expect.arrayContaining(['TogglePuzzle', 'Board']));
  expect(await listed('Hooks')).toEqual(expect.arrayContaining(['useDice', 'useSession']));
  expect(builtPages().filter((each) => /internal|loadPart|fingerprint/.test(each))).toEqual([]);
});
