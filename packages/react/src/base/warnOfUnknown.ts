import { nearestTo } from '@lights/core/internal';

const warned = new Set<string>();

/** Tells the site's developer of a mistake that the game can go on with, once. */
export function warnOnce(mistake: string): void {
  if (!warned.has(mistake)) console.warn(`Lights: ${mistake}`);
  warned.add(mistake);
}

/**
 * Warns in the console of each name that is not `known`, once however often it is given. `what`
 * says what the names are, such as `theme token`.
 */
export function warnOfUnknown(
  what: string,
  given: readonly string[],
  known: readonly string[],
): void {
  for (const name of given) {
    if (known.includes(name)) continue;
    const shown = String(name).slice(0, 40);
    warnOnce(`there is no ${what} "${shown}". Did you mean "${nearestTo(shown, known)}"?`);
  }
}
