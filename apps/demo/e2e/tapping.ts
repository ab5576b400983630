import AxeBuilder from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { button, cell, expect, PAUSE_MS } from './site';

/** A button's name, a cell's index, or anything else on the solve page. */
type Target = string | number | Locator;

const find = (page: Page, target: Target): Locator =>
  typeof target === 'string'
    ? button(page, target)
    : typeof target === 'number'
      ? cell(page, target)
      : target;

/** After a control that may lead on, a player looks before the next tap, or it is a double one. */
async function look(page: Page, tapped: Target): Promise<void> {
  if (typeof tapped !== 'number') await page.waitForTimeout(PAUSE_MS);
}

export const steps = (page: Page): Locator => page.locator('.guide-list span');
export const startWith = (page: Page, name: string): Locator => page.getByRole('button', { name });

/** Taps each target, and gives the number of taps. */
export async function tap(page: Page, ...targets: Target[]): Promise<number> {
  for (const target of targets) {
    await find(page, target).tap();
    await look(page, target);
  }
  return targets.length;
}

/** The same, for targets that must be in sight with no scrolling. */
export async function tapInSight(page: Page, ...targets: Target[]): Promise<number> {
  for (const target of targets) {
    const found = find(page, target);
    await expect(found).toBeInViewport({ ratio: 1 });
    const box = await found.boundingBox();
    if (!box) throw new Error('The target has gone');
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await look(page, target);
  }
  return targets.length;
}

/** The step on show passes axe, and is no wider than the screen. */
export async function expectSound(page: Page, name: string): Promise<void> {
  await expect(page.getByText('Solving…')).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page }).include('main').setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} ${target}`));
  expect.soft(found, name).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, name).toBe(page.viewportSize()?.width);
}
