import { fail } from '../../base/errors';
import { COLOR_NAMES, MAX_COLORS } from '../colors';

export interface Palette {
  /** The highest colour in use. */
  readonly count: number;
  /** For `ChainGame.names`. */
  readonly names: string[];
  numberOf(name: string): number;
}

/**
 * Numbers a file's colours. The usual names and `color9` and up have fixed numbers. Others take
 * the free numbers after the usual ones, in alphabetical order, so the file's order is of no account.
 */
export function readPalette(written: readonly string[]): Palette {
  const spellings = new Map(written.map((name) => [name.toLowerCase(), name]));
  const numbers = new Map([...spellings.keys()].sort().map((key) => [key, fixedNumber(key)]));
  const taken = new Set(numbers.values());
  const names: string[] = [];
  let free = COLOR_NAMES.length;
  for (const [key, fixed] of numbers) {
    if (fixed) continue;
    while (taken.has(++free));
    if (free > MAX_COLORS) fail('too-large', `The file is past the limit of ${MAX_COLORS} colours`);
    numbers.set(key, free);
    names[free - 1 - COLOR_NAMES.length] = spellings.get(key) as string;
  }
  return {
    count: Math.max(1, ...numbers.values()),
    names: Array.from(names, (name = '') => name),
    numberOf: (name) => numbers.get(name.toLowerCase()) as number,
  };
}

function fixedNumber(name: string): number {
  const number = Number(/^color([1-9]\d*)$/.exec(name)?.[1]);
  return number > COLOR_NAMES.length && number <= MAX_COLORS
    ? number
    : COLOR_NAMES.indexOf(name) + 1;
}
