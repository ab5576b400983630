// Every page here was rendered on a server, is in StrictMode, and has a strict policy.
import { expect } from '@playwright/test';
import {
  expectHint,
  GAMES,
  GRID_GAMES,
  heard,
  move,
  picture,
  repliesOf,
  test,
  visit,
  watchWorkers,
} from '../visit';

for (const game of GAMES) {
  test(`${game}: plays by mouse and keyboard, and tells of each move once`, async ({ page }) => {
    const root = await visit(page, game, 'plain');
    const before = await picture(root);
    await move(root);
    await expect.poll(() => picture(root)).not.toBe(before);
    await move(root, 'keyboard');
    expect(await heard(page)).toHaveLength(2);
  });

  test(`${game}: hydrates with no seed and no jump`, async ({ page }) => {
    const { promise, resolve } = deferred();
    await page.route('**/assets/index-*.js', (route) => promise.then(() => route.continue()));
    await page.goto(`/${game}-unseeded.html`, { waitUntil: 'commit' });
    const root = page.locator('.lights');
    // The stylesheet has come.
    await expect(root).toHaveCSS('box-sizing', 'border-box');
    await expect(root).toHaveAttribute('data-pending');
    const sent = await root.boundingBox();
    resolve();
    await expect(root).not.toHaveAttribute('data-pending');
    expect(await root.boundingBox()).toEqual(sent);
  });

  test(`${game}: resumes after a reload`, async ({ page }) => {
    const root = await visit(page, game, 'stored');
    await move(root);
    const played = await picture(root);
    expect(await picture(await visit(page, game, 'stored'))).toBe(played);
    expect(await heard(page)).toEqual([]);
  });

  test(`${game}: waits for a controlling parent`, async ({ page }) => {
    const root = await visit(page, game, 'controlled');
    const before = await picture(root);
    await move(root);
    expect(await picture(root)).toBe(before);
    await page.evaluate(() => window.accept());
    await expect.poll(() => picture(root)).not.toBe(before);
  });

  test(`${game}: takes a new callback, and deals for new options`, async ({ page }) => {
    const root = await visit(page, game, 'changing');
    await move(root);
    const played = await picture(root);
    await page.evaluate(() =>
      window.setProps({ id: 'next', onMove: () => window.heard.push('new') }),
    );
    await expect(root).toHaveId('next');
    expect(await picture(root)).toBe(played);
    await move(root);
    expect((await heard(page)).slice(1)).toEqual(['new']);
    const last = await picture(root);
    await page.evaluate(() => window.setProps(window.hydrated.other));
    await expect.poll(() => picture(root)).not.toBe(last);
    await expect(root.getByRole('button', { name: 'Undo', disabled: false })).toHaveCount(0);
  });
}

for (const game of GRID_GAMES) {
  test(`${game}: gives a hint, and its worker is found`, async ({ page }) => {
    await watchWorkers(page);
    const root = await visit(page, game, 'plain');
    await move(root);
    await expectHint(root);
    expect(await repliesOf(page)).not.toEqual([]);
  });

  for (const [fault, script] of Object.entries({
    'is missing': 'delete window.Worker',
    'does not load': `window.Worker = class extends Worker {
      constructor() { super('/dot.svg', { type: 'module' }); }
    }`,
  })) {
    test(`${game}: gives a hint where the worker ${fault}`, async ({ page, complaints }) => {
      await page.addInitScript(script);
      const root = await visit(page, game, 'plain');
      await move(root);
      await expectHint(root);
      expect(complaints.splice(0).filter((text) => !/MIME/.test(text))).toEqual([]);
    });
  }
}

function deferred() {
  let resolve;
  return { promise: new Promise((done) => (resolve = done)), resolve };
}

test('a par comes from the server, and a click counts that is made while the dealer loads', async ({
  page,
}) => {
  const held = new Promise((resolve) => page.route('**/assets/dealer-*.js', resolve));
  const root = await visit(page, 'toggle', 'par');
  const route = await held;
  await expect(root.locator('[data-stat=par] b')).toHaveText('6');
  await root.evaluate((element) => (element.fromServer = true));
  await page.waitForFunction(() => globalThis.mounted);
  await move(root);
  await route.continue();
  await expect.poll(() => heard(page)).toEqual([0]);
  expect(await root.evaluate((element) => element.fromServer)).toBe(true);
});
