import { expect } from '@playwright/test';

export const PUZZLE = '<lights-puzzle preset="classic" seed="site"></lights-puzzle>';

export const addressOf = (body, more = {}) =>
  `/page.html?${new URLSearchParams({ body, ...more })}`;

/** Opens a page with this body. Gives its first game's root, and its first puzzle tag. */
export async function open(page, body, more) {
  await page.goto(addressOf(body, more));
  const root = page.locator('.lights').first();
  await expect(root).toBeVisible();
  return { root, tag: page.locator('lights-puzzle').first() };
}

export const press = (page, cell) => page.locator(`[data-cell="${cell}"]`).first().click();

export const movesOf = (tag) => tag.evaluate((element) => element.session.getSnapshot().moves);
