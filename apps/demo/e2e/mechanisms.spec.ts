import { create, encode, solve, type ToggleOptions } from '@lights/core';
import type { Page } from '@playwright/test';
import { button, cell, expect, game, stat, statesOf, test } from './site';

const LOCK = {
  cells: [0, 5, 2, 6, 1, 4],
  states: 7,
  ends: 'stop',
  reversible: true,
  effects: [[0, [2, -1]], [1, 3], [2, [1, -1]], [3, [4, -1]], [4, 5], [5]],
  goal: [3, 3, 3, 3, 3, 3],
} satisfies ToggleOptions;

const JUGS = {
  cells: [0, 0],
  states: [4, 6],
  ends: 'stop',
  buttons: [
    { set: [[0, 3]] },
    { set: [[1, 5]] },
    { set: [[0, 0]] },
    { set: [[1, 0]] },
    { add: [[0, -1], 1], repeat: true },
    { add: [0, [1, -1]], repeat: true },
  ],
  goal: [null, 4],
} satisfies ToggleOptions;

const BLOCKS = {
  rows: 2,
  cols: 3,
  cells: [1, 0, 1, 0, 1, 0],
  buttons: [{ cycles: [[0, 1, 4, 3]] }, { cycles: [[1, 2, 5, 4]] }],
  goal: [1, 1, 1, 0, 0, 0],
} satisfies ToggleOptions;

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

/** Opens a puzzle's link, tabs to its board, and gives a shortest solution. */
async function open(page: Page, options: ToggleOptions): Promise<number[]> {
  const puzzle = create(options);
  await page.goto(`#/g/${encode(puzzle)}`);
  expect(await statesOf(page)).toEqual(puzzle.cells.map(String));
  const isOnBoard = (): Promise<boolean> => cell(page, 0).evaluate((at) => at.matches(':focus'));
  for (let tabs = 0; tabs < 40 && !(await isOnBoard()); tabs++) await page.keyboard.press('Tab');
  await expect(cell(page, 0)).toBeFocused();
  const answer = solve(puzzle);
  if (!answer.solvable) throw new Error('The puzzle has no solution');
  return answer.moves;
}

async function moveFocus(page: Page, steps: number, on: string, back: string): Promise<void> {
  for (let left = Math.abs(steps); left; left--) await page.keyboard.press(steps > 0 ? on : back);
}

test('a lock of six plates is opened from its link by keyboard', async ({ page }) => {
  const moves = await open(page, LOCK);
  await page.keyboard.press('ArrowLeft');
  await expect(game(page).getByRole('status')).toContainText('slider 1 would go past its low end');
  let at = 0;
  for (const move of moves) {
    await moveFocus(page, (move % 6) - at, 'ArrowDown', 'ArrowUp');
    at = move % 6;
    await page.keyboard.press(move < 6 ? 'ArrowRight' : 'ArrowLeft');
  }
  await expect(game(page)).toHaveAttribute('data-status', 'won');
  await expect(stat(page, 'moves')).toHaveText(`${moves.length}`);
});

for (const [name, options] of Object.entries({ jugs: JUGS, 'turning blocks': BLOCKS })) {
  test(`the ${name} are won from their link by keyboard`, async ({ page }) => {
    let at = -1;
    for (const move of await open(page, options)) {
      await moveFocus(page, move - at, 'Tab', 'Shift+Tab');
      at = move;
      await page.keyboard.press('Enter');
    }
    await expect(game(page)).toHaveAttribute('data-status', 'won');
    await expect(stat(page, 'moves')).toHaveText('6');
  });
}

test('a finger moves a plate by a tap and by a swipe', async ({ page }) => {
  await open(page, LOCK);
  await button(page, 'slider 6 right').tap();
  await expect(cell(page, 5)).toHaveAttribute('data-state', '5');
  const { x, y, height } = (await cell(page, 5).boundingBox()) ?? { x: 0, y: 0, height: 0 };
  const browser = await page.context().newCDPSession(page);
  for (const [type, across] of [
    ['touchStart', 240],
    ['touchMove', 200],
    ['touchMove', 160],
  ] as const) {
    const touchPoints = [{ x: x + across, y: y + height / 2 }];
    await browser.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect(cell(page, 5)).toHaveAttribute('data-state', '4');
  await expect(stat(page, 'moves')).toHaveText('2');
});
