import { expect } from '@playwright/test';
import { create, encode, solve } from '../../../../packages/core/src';
import { picture, test } from '../visit';
import { movesOf, open, press, PUZZLE } from './page';

const DAILY = `<lights-puzzle preset="classic" par="3" ranked lang="de"
  daily='{"name": "paper", "timeZone": "Europe/Berlin"}'></lights-puzzle>`;
const boardOf = (date) => create({ preset: 'classic', par: 3, seed: `paper/${date}` });

test('a tag takes a code, and another', async ({ page }) => {
  const [first, second] = [1, 2].map((seed) => create({ preset: 'mini', seed }));
  const { root, tag } = await open(page, `<lights-puzzle code="${encode(first)}"></lights-puzzle>`);
  expect(await picture(root)).toBe(first.cells.join());
  await tag.evaluate((element, code) => element.setAttribute('code', code), encode(second));
  await expect.poll(() => picture(root)).toBe(second.cells.join());
});

test('a ranked daily outlasts a reload, and its session follows the day', async ({ page }) => {
  await page.clock.setFixedTime('2027-01-04T12:00+01:00');
  const { root, tag } = await open(page, DAILY);
  const [first, ...rest] = solve(boardOf('2027-01-04')).moves;
  await press(page, first);
  await page.reload();
  await expect(root).toBeVisible();
  await tag.evaluate(({ session }) => session.undo());
  expect(await movesOf(tag)).toEqual([first]);
  for (const cell of rest) await press(page, cell);
  await expect(root.locator('[data-stat="streak"]')).toHaveText('Serie 1');
  await page.clock.setFixedTime('2027-01-05T00:00+01:00');
  await root.getByRole('button', { name: 'Heutiges Rätsel' }).click();
  await expect.poll(() => picture(root)).toBe(boardOf('2027-01-05').cells.join());
  expect(await movesOf(tag)).toEqual([]);
});

test('a tag takes a scene, in which cells and switches fill their boxes', async ({ page }) => {
  const scene = {
    width: 200,
    height: 100,
    cells: [{ box: [20, 10, 40, 30] }],
    switches: [{ box: [100, 50, 80, 40], name: 'Lever' }],
    won: 'Open',
  };
  const rules = 'cells="[1]" goal="off" buttons="[[0]]"';
  const body = `<lights-puzzle ${rules} scene='${JSON.stringify(scene)}'></lights-puzzle>`;
  const { root } = await open(page, body);
  const whole = await root.locator('.lights-scene').boundingBox();
  for (const [selector, { box }] of [
    ['[data-cell]', scene.cells[0]],
    ['[data-switch]', scene.switches[0]],
  ]) {
    const { x, y, width, height } = await root.locator(selector).boundingBox();
    const lengths = [x - whole.x, y - whole.y, width, height];
    expect(lengths.map((length) => Math.round((200 * length) / whole.width))).toEqual(box);
  }
  await root.getByRole('button', { name: 'Lever' }).click();
  await expect(root.getByRole('status')).toContainText('Open');
});

test('the daily, the decoder and the scene load only where they are used', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) =>
    fetched.push(/DailyGame|decoder|staging/.exec(request.url())?.[0]),
  );
  await open(page, PUZZLE);
  expect(fetched.filter(Boolean)).toEqual([]);
  await open(page, DAILY);
  expect(fetched.filter(Boolean)).toEqual(['DailyGame']);
});
