// What may differ in WebKit: layout, the mouse and the keys, storage and workers.
import { create, solve } from '@lights/core';
import { expect, Key, test } from '../../../.ci/webkit';
import { isSettled, PHONE, ROUTES, tooWide } from './fit';

const CELLS = '.lights:not([data-pending]) [data-cell]';

async function statesOf(tab) {
  await tab.find(CELLS);
  return tab.runOn(CELLS, (cells) => cells.map(({ dataset }) => dataset.state));
}

const solutionOf = async (tab) => solve(create({ cells: (await statesOf(tab)).map(Number) })).moves;

test('no page scrolls sideways on a phone, and no button overflows', async ({ tab }) => {
  for (const route of ROUTES) {
    await tab.open(`#${route}`, PHONE);
    await expect.poll(() => tab.run(isSettled)).toBe(true);
    expect.soft(await tab.run(tooWide), route).toEqual([]);
  }
});

test('the playground fits a phone, whatever is in its code', async ({ tab }) => {
  await tab.open('#/playground', PHONE);
  await tab.click('[aria-label="Image URL for Off"]');
  await tab.press(`icon.svg?${'long'.repeat(30)}`, Key.ENTER);
  await tab.click('option[value=de]');
  await tab.find('.lights[lang=de]');
  for (const game of ['mines', 'chain', 'dice', 'craps', 'tiles', 'toggle']) {
    await tab.click(`option[value=${game}]`);
    await tab.find(`.lights[data-game=${game}]`);
    expect(await tab.run(() => document.documentElement.scrollWidth), game).toBe(PHONE.width);
  }
});

test('the first page is won by mouse, and by keyboard after a reload', async ({ tab }) => {
  await tab.open('.');
  for (const move of await solutionOf(tab)) await tab.click(`[data-cell="${move}"]`);
  await tab.find('.lights[data-status=won]');

  await tab.click('[data-action=newGame]');
  await tab.find('.lights[data-status=playing]');
  const [first, ...rest] = await solutionOf(tab);
  await tab.click(`[data-cell="${first}"]`);
  const played = await statesOf(tab);
  await tab.open('.');
  expect(await statesOf(tab)).toEqual(played);
  for (const move of rest) {
    await tab.runOn(CELLS, (cells) => cells[0].focus());
    const down = Array(Math.floor(move / 3)).fill(Key.ARROW_DOWN);
    await tab.press(...down, ...Array(move % 3).fill(Key.ARROW_RIGHT), Key.ENTER);
  }
  await tab.find('.lights[data-status=won]');
});

test('Minesweeper opens, gives a hint, and takes a flag from the right button', async ({ tab }) => {
  await tab.open('#/mines');
  await tab.click('.lights:not([data-pending]) [data-cell="44"]');
  await tab.find('[data-cell="44"][data-state="0"]');
  await tab.click('[data-action=hint]');
  await tab.driver
    .actions()
    .contextClick(await tab.find('[data-hint]'))
    .perform();
  await tab.find('[data-state=flagged]');
});

test('the craps table is wholly in view on a small phone, and takes a bet', async ({ tab }) => {
  await tab.open('#/craps/chips', { width: 360, height: 640 });
  await tab.click('[aria-label="Raise Pass"]');
  const hardToHit = (buttons) =>
    buttons
      .filter((button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        const isSeen = button.contains(document.elementFromPoint(x + width / 2, y + height - 4));
        return !isSeen || Math.min(width, height) < 24;
      })
      .map((button) => button.outerHTML);
  expect(await tab.runOn('.lights-craps button, [data-action=newGame]', hardToHit)).toEqual([]);
  expect(await (await tab.find('[data-stat=chips] b')).getText()).toBe('95');
  await tab.click('.lights-tray');
  await tab.find('[data-rolls="1"]');
});
