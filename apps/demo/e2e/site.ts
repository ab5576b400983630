import { create, solve, type ToggleOptions } from '@lights/core';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';

export { expect };

/** Every journey fails on an uncaught error, and on a request that leaves the site's sub-path. */
export const test = base.extend({
  context: async ({ context, baseURL }, run) => {
    const faults: string[] = [];
    context.on('weberror', (failure) => faults.push(failure.error().message));
    context.on('request', (request) => {
      const url = request.url();
      if (url.startsWith('http') && !url.startsWith(baseURL as string)) faults.push(url);
    });
    await run(context);
    expect(faults).toEqual([]);
  },
});

export const board = (page: Page): Locator => page.getByRole('grid').first();
export const cell = (page: Page, index: number): Locator =>
  board(page).locator(`[data-cell="${index}"]`);
export const game = (page: Page): Locator => page.locator('.lights').first();
export const stat = (page: Page, name: string): Locator => page.locator(`[data-stat="${name}"] b`);
export const button = (page: Page, name: string): Locator =>
  page.getByRole('button', { name, exact: true });
export const link = (page: Page, name: string): Locator =>
  page.getByRole('link', { name, exact: true });
export const heading = (page: Page, name: string | RegExp): Locator =>
  page.getByRole('heading', { name });

export async function statesOf(page: Page): Promise<string[]> {
  await expect(page.locator('.lights:not([data-pending]) [role="grid"]').first()).toBeVisible();
  return board(page)
    .locator('[data-cell]')
    .evaluateAll((cells) => cells.map((each) => each.getAttribute('data-state') ?? ''));
}

export async function press(page: Page, ...cells: number[]): Promise<void> {
  for (const index of cells) await cell(page, index).click();
}

/** A shortest solution of the board on screen, under `rules`. */
export async function solutionOf(page: Page, rules: ToggleOptions = {}): Promise<number[]> {
  const answer = solve(create({ ...rules, cells: (await statesOf(page)).map(Number) }));
  if (!answer.solvable) throw new Error('The board on screen has no solution');
  return answer.moves;
}

export async function win(page: Page, rules?: ToggleOptions): Promise<void> {
  await press(page, ...(await solutionOf(page, rules)));
  await expect(game(page)).toHaveAttribute('data-status', 'won');
}

export async function copy(page: Page, name: string): Promise<string> {
  await button(page, name).click();
  await expect(button(page, name)).toHaveAttribute('data-done');
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function download(page: Page, name: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await file.path());
}

export function upload(
  page: Page,
  label: string,
  content: Buffer | string,
  mimeType = '',
): Promise<void> {
  return page
    .getByLabel(label)
    .setInputFiles({ name: 'file', mimeType, buffer: Buffer.from(content) });
}

export async function paste(
  page: Page,
  label: string,
  text: string,
  action: string,
): Promise<void> {
  await page.getByLabel(label).fill(text);
  await button(page, action).click();
}

export const storageOf = (page: Page): Promise<Record<string, string>> =>
  page.evaluate(() => ({ ...localStorage }));

/** Two taps this far apart are both meant. */
export const PAUSE_MS = 400;

/** Two presses at one place, `gap` ms apart by their own clock, however slow the machine is. */
export async function pressTwice(
  control: Locator,
  by: 'finger' | 'mouse',
  gap = 150,
): Promise<void> {
  await control.click({ trial: true });
  const page = control.page();
  const box = await control.boundingBox();
  if (!box) throw new Error('The control is not on the page');
  const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const input = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    const timestamp = start + ((clickCount - 1) * gap) / 1000;
    if (by === 'finger') {
      const touch = 'Input.dispatchTouchEvent';
      await input.send(touch, { type: 'touchStart', touchPoints: [point], timestamp });
      await input.send(touch, { type: 'touchEnd', touchPoints: [], timestamp });
    } else {
      for (const type of ['mousePressed', 'mouseReleased'] as const) {
        const press = { type, ...point, button: 'left', clickCount, timestamp } as const;
        await input.send('Input.dispatchMouseEvent', press);
      }
    }
    // The page answers the first press before the second comes.
    await page.evaluate((ms) => new Promise((done) => setTimeout(done, ms)), gap);
  }
}
