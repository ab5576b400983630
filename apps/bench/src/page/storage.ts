import type { Game } from '@lights/core';
import { save, type Timeline } from '@lights/core/timeline';

export const STORAGE_KEY = 'bench';

/** Puts `timeline` into the one save that the game on the page has just made. */
export function seedStorage(timeline: Timeline<Game, unknown>): void {
  const [key, text] = Object.entries(localStorage).find(([, text]) =>
    text.includes('"cursor"'),
  ) as [string, string];
  localStorage.setItem(key, JSON.stringify({ ...JSON.parse(text), ...save(timeline) }));
}
