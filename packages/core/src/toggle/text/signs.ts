import { checkList, refuse } from '../../base/check';
import { askFor, fail } from '../../base/errors';
import type { Notation } from '../../text/notation';
import type { TypedGrid } from '../../text/readGrid';
import { tidy } from '../../text/tidy';
import { MAX_CELLS } from '../rules/options';

export type Blank = 'hole' | 'off';

/** The state of a cell that is not there. */
export const HOLE = -1;

/** The signs of one board come from one of these sets. */
const SETS = [
  { lit: [...'#*x×✕■█●•◉✓✔☑☒'], unlit: [...'.-–—―·□░○◯☐0'] },
  { lit: ['y', 'yes'], unlit: ['n', 'no'] },
  { lit: ['t', 'true'], unlit: ['f', 'false'] },
  { lit: ['on', 'lit'], unlit: ['off', 'unlit'] },
];
/** Of two emoji, the one that comes first here is unlit. */
const DULL = [...'⬛⚫◼◾▪🌑❌⬜⚪◻◽▫'];
const EMOJI = /^\p{Extended_Pictographic}$/u;

let usualNotation: Notation | undefined;

/** How cells are typed, with the caller's own `signs`. */
export function notationWith(signs: readonly string[]): Notation {
  return signs.length ? buildNotation(signs) : (usualNotation ??= buildNotation([]));
}

function buildNotation(signs: readonly string[]): Notation {
  const known = [...SETS.flatMap(({ lit, unlit }) => [...lit, ...unlit]), 'o', '_', ...signs];
  const escaped = known.map((sign) => sign.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  return {
    cell: new RegExp(`^(?:\\d|1[0-5]|\\p{Extended_Pictographic}|${escaped.join('|')})$`, 'iu'),
    alphabets: [/[yn]/i, /[tf]/i],
    mixesDigits: false,
    shortestHeader: 3,
    advice: 'digits (10 to 15 with spaces between cells), or # * X O . -',
    maxCells: MAX_CELLS,
  };
}

export function checkSigns(signs: unknown): string[] {
  const list = typeof signs === 'string' ? [...tidy(signs)] : signs;
  const checked = checkList('signs', list, 2, 16, (sign) =>
    typeof sign === 'string' && /^[^\s,;|]{1,20}$/.test(sign)
      ? tidy(sign).toLowerCase()
      : refuse('each of signs', 'a sign or a word', sign),
  );
  if (new Set(checked).size < checked.length) refuse('signs', 'all different', signs);
  return checked;
}

/** The state of each cell, or `HOLE`. */
export function statesOf(grid: TypedGrid, signs: readonly string[], blank?: Blank): number[] {
  const used = [...new Set(grid.cells)];
  const placeOf = (sign: string): string => grid.placeOf(grid.cells.indexOf(sign));
  if (grid.cells.length === 1 && /^[a-np-wy]/.test(used[0]) && !signs.length) {
    fail('invalid-text', `"${used[0]}" alone is no board: type one row of cells a line`);
  }
  const hasNumbers = used.some((sign) => /^[1-9]/.test(sign));
  // Among digits or the caller's signs, a dot or a dash is a kind of blank.
  const blanks = hasNumbers || signs.length ? /^[_.–—―-]?$/ : /^_?$/;
  const isBlank = (sign: string): boolean => blanks.test(sign) && !signs.includes(sign);
  const filled = used.filter((sign) => !isBlank(sign));

  const meanings = signs.length
    ? readGiven(filled, signs, placeOf)
    : hasNumbers
      ? readNumbers(filled, placeOf)
      : readSigns(filled, placeOf);
  const states = new Set(meanings.values());
  for (const sign of used.filter(isBlank)) {
    const meaning = blank ?? guessBlank(sign, grid, states, hasNumbers);
    if (!meaning) {
      askFor(
        'blank',
        `${sign ? `"${sign}"` : 'A blank cell'} in ${placeOf(sign)} could be a hole or unlit: ` +
          "type _ or 0 among digits, or set the option blank to 'hole' or 'off'",
      );
    }
    meanings.set(sign, meaning === 'hole' ? HOLE : 0);
  }
  return grid.cells.map((sign) => meanings.get(sign) as number);
}

type PlaceOf = (sign: string) => string;

/** A blank is a hole where unlit cells have a sign of their own. */
function guessBlank(
  sign: string,
  { cells, cols }: TypedGrid,
  states: ReadonlySet<number>,
  hasNumbers: boolean,
): Blank | undefined {
  if (sign === '_') return hasNumbers || states.has(0) ? 'hole' : 'off';
  if (sign) return states.size === 1 && states.has(1) ? 'off' : undefined;
  // A column of blanks may only part two others.
  const filledColumns = new Set(cells.map((cell, at) => (cell ? at % cols : 0)));
  return states.has(0) && filledColumns.size === cols ? 'hole' : undefined;
}

function readGiven(
  used: string[],
  signs: readonly string[],
  placeOf: PlaceOf,
): Map<string, number> {
  const stray = used.find((sign) => !signs.includes(sign));
  if (stray) askFor('signs', `"${stray}" in ${placeOf(stray)} is not in the option signs`);
  return new Map(used.map((sign) => [sign, signs.indexOf(sign)]));
}

function readNumbers(used: string[], placeOf: PlaceOf): Map<string, number> {
  const sign = used.find((one) => /\D/.test(one));
  if (sign) refuseMix(used.find((one) => /^[1-9]/.test(one)) as string, sign, placeOf);
  return new Map(used.map((number) => [number, Number(number)]));
}

function readSigns(used: string[], placeOf: PlaceOf): Map<string, number> {
  const withLit = (lit: readonly string[]): Map<string, number> =>
    new Map(used.map((sign) => [sign, Number(lit.includes(sign))]));
  const plain = used.filter((sign) => sign !== 'o');
  const holds = ({ lit, unlit }: (typeof SETS)[number], sign: string): boolean =>
    lit.includes(sign) || unlit.includes(sign);
  const set = SETS.find((some) => plain.every((sign) => holds(some, sign)));
  if (!set && used.every((sign) => EMOJI.test(sign))) return withLit([litEmoji(used)]);
  if (!set || (set !== SETS[0] && used.includes('o'))) {
    const first = SETS.find((some) => holds(some, used[0]));
    const other = used.slice(1).find((sign) => !first || !holds(first, sign));
    refuseMix(used[0], other ?? used[1], placeOf);
  }
  if (!used.includes('o')) return withLit(set.lit);

  // O is the opposite of the other signs. Beside 0 it may be a slip.
  const hasLit = plain.some((sign) => set.lit.includes(sign));
  const hasUnlit = plain.some((sign) => set.unlit.includes(sign));
  if (hasLit === hasUnlit || used.includes('0')) {
    askFor(
      'signs',
      `O could mean lit or unlit in ${placeOf('o')}: use X for lit and . for unlit, ` +
        "or list the signs from unlit up in the option signs, as in '.O'",
    );
  }
  return withLit(hasLit ? set.lit : ['o']);
}

function litEmoji(used: string[]): string {
  const unlit = DULL.find((sign) => used.includes(sign));
  const others = used.filter((sign) => sign !== unlit);
  if (unlit && others.length === 1) return others[0];
  const green = used.find((sign) => '🟩🟢'.includes(sign));
  if (green && used.length === 2 && used.some((sign) => '🟥🔴'.includes(sign))) return green;
  askFor(
    'signs',
    `The states of ${used.slice(0, 16).join(' ')} are not plain: ` +
      'type digits, or list the signs from unlit up in the option signs',
  );
}

function refuseMix(one: string, other: string, placeOf: PlaceOf): never {
  fail(
    'invalid-text',
    `The board mixes "${one}" in ${placeOf(one)} and "${other}" in ${placeOf(other)}: ` +
      'use digits or one pair of signs',
  );
}
