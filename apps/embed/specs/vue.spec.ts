import { expect } from '@playwright/test';
import { expectHint, move, repliesOf, test, watchWorkers } from './visit';

const PAGES = {
  'in the browser': '/',
  'from a server': '/server.html',
  'with its template in the page': '/in-page.html',
};

const bind = (page, name, value) =>
  page.evaluate(([name, value]) => void (window.state[name].value = value), [name, value]);

for (const [way, address] of Object.entries(PAGES)) {
  test(`Vue ${way} binds a tag's props, takes them away, and hears its events`, async ({
    page,
  }) => {
    await page.goto(address);
    const tag = page.locator('#bound');
    const root = tag.locator('.lights');
    await expect(root.getByRole('gridcell')).toHaveText(Array(12).fill('x'));
    await expect(root).toHaveCSS('background-color', 'rgb(1, 2, 3)');
    await expect(root.locator('[data-action=undo]')).toHaveCount(0);
    await move(root);
    await expect(page.locator('main > output')).toHaveText('move,lights-move 0,onMove 0');
    await bind(page, 'hide', ['redo']);
    await expect(root.locator('[data-action=undo]')).toHaveCount(1);

    for (const name of ['remarks', 'wrap']) {
      for (const value of [undefined, true, false, undefined, true, undefined]) {
        await bind(page, name, value);
        expect(await tag.evaluate((element, name) => element[name], name)).toBe(value);
      }
    }
    await bind(page, 'rows', undefined);
    await expect(root.getByRole('gridcell')).toHaveCount(15);
  });
}

test('a game in a ref gets its hints from a worker', async ({ page }) => {
  await watchWorkers(page);
  await page.goto('/');
  await expectHint(page.locator('#bound'));
  const game = await page.locator('#bound').evaluate(({ session }) => session.getSnapshot().game);
  for (const [name, id] of [
    ['start', '#started'],
    ['game', '#owned'],
  ]) {
    const before = (await repliesOf(page)).length;
    await bind(page, name, game);
    const root = page.locator(`${id} .lights`);
    await move(root);
    await expect(root.locator('[data-stat=moves] b')).toHaveText('1');
    await expectHint(root);
    expect((await repliesOf(page)).length).toBeGreaterThan(before);
  }
});

test("a server's tag has its session once it is defined, and the page is left as it was", async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.rows = customElements
      .whenDefined('lights-puzzle')
      .then(() => document.querySelector('lights-puzzle').session.getSnapshot().game.rows);
  });
  await page.goto('/server.html');
  expect(await page.evaluate(() => window.rows)).toBe(4);
  expect(await page.evaluate(() => Object.hasOwn(document, 'createElement'))).toBe(false);
});
