import { nearestTo } from '@lights/core/internal';

const warned = new Set<string>();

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
    const mistake = `Lights: there is no ${what} "${shown}".`;
    if (warned.has(mistake)) continue;
    warned.add(mistake);
    console.warn(`${mistake} Did you mean "${nearestTo(shown, known)}"?`);
  }
}
