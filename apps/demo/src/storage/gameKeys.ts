import { PREFIX } from './shelf';

const GAMES = `${PREFIX}game:`;

/** Each game is saved under its own route, so no game can take the place of another. */
export const gameKey = (route: string): string => GAMES + route;

/** The route of each save, with any `~` that follows it. None, where storage is blocked. */
export function savedSlots(): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(GAMES))
      .map((key) => key.slice(GAMES.length))
      .sort();
  } catch {
    return [];
  }
}
