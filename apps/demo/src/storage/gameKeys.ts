import type { StorageLike } from '@lights/core/session';
import { PREFIX } from './shelf';

const GAMES = `${PREFIX}game:`;

/** Each game is saved under its own route, so no game can take the place of another. */
export const gameKey = (route: string): string => GAMES + route;

export const slotOf = (key: string): string => key.slice(GAMES.length);

/** Merely to name `localStorage` throws where it is blocked, so that waits for each call. */
export const browserStorage: StorageLike = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, value) => localStorage.setItem(key, value),
  removeItem: (key) => localStorage.removeItem(key),
};

/** The route of each save, with any suffix that its key has. None, where storage is blocked. */
export function savedSlots(): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(GAMES))
      .map(slotOf)
      .sort();
  } catch {
    return [];
  }
}
