import { checkList, refuse } from '../../base/check';
import { fail } from '../../base/errors';
import { range } from '../../base/grid';
import { ask } from '../../text/ask';
import { checkMeanings } from '../../text/legend';
import type { TypedGrid } from '../../text/readGrid';
import { tidySigns } from '../../text/tidy';
import { MAX_STATES } from '../rules/options';
import { EMOJI, NOTATION, SETS } from './notation';
import { remarkOnSigns } from './remarks';

export type Blank = 'hole' | 'off';
/** A state, or a cell that is not there. */
export type Meaning = number | 'hole';
type Meanings = Map<string, Meaning>;

/** Of two emoji, the one that comes first here is unlit. */
const DULL = [...'⬛⚫◼◾▪🌑❌⬜⚪◻◽▫'];

const isNumber = (sign: string): boolean => /^\d+$/.test(sign);
const statesOf = (meanings: Meanings): Meaning[] =>
  [...meanings.values()].filter((meaning) => meaning !== 'hole');

export function checkSigns(signs: unknown): Meanings {
  if (signs === undefined) return new Map();
  if (typeof signs !== 'string' && !Array.isArray(signs)) {
    return checkMeanings<Meaning>(signs, [...range(MAX_STATES), 'hole']);
  }
  const list = typeof signs === 'string' ? [...tidySigns(signs)] : signs;
  const checked = checkList('signs', list, 2, MAX_STATES, (sign) =>
    typeof sign === 'string' && /^[^\s,;|]{1,20}$/.test(sign)
      ? tidySigns(sign).toLowerCase()
      : refuse('each of signs', 'a sign or a word', sign),
  );
  if (new Set(checked).size < checked.length) refuse('signs', 'all different', signs);
  return new Map(checked.map((sign, state) => [sign, state]));
}

/** What each sign means: as the caller says, else as the text does, else as is plain. */
export function meaningsOf(
  grid: TypedGrid,
  given: Meanings,
  isList: boolean,
  blank?: Blank,
): Meanings {
  const { signs } = grid;
  // A word or a sentence would pass for a row of letters.
  const letters = signs.filter((sign) => /^[a-np-wyz]$/.test(sign) && !given.has(sign)).length;
  const isProse =
    letters > 2 ? grid.cells.length < 2 * letters : letters === grid.cells.length && letters === 1;
  if (isProse || signs.length > MAX_STATES + 1) {
    fail('invalid-text', 'The text holds no board: type one row of cells a line');
  }
  const remark = remarkOnSigns(grid);
  const stated: Meanings = new Map();
  for (const [sign, says] of isList || remark ? [] : grid.legend) {
    stated.set(sign, says === 'hole' ? says : Number(says));
  }
  for (const [sign, meaning] of given) stated.set(sign, meaning);

  // Among digits or a list of signs, a dot or a dash is a kind of blank.
  const hasNumbers = signs.some((sign) => /^[1-9]/.test(sign));
  const unstated = signs.filter((sign) => !stated.has(sign));
  const dots = hasNumbers || isList ? unstated.filter((sign) => /^[.–—―-]$/.test(sign)) : [];
  const blankSign =
    ['', '_'].find((sign) => unstated.includes(sign)) ?? (dots.length === 1 ? dots[0] : undefined);
  const open = unstated.filter((sign) => sign !== blankSign);
  const found = isList || (remark && !given.size) ? undefined : complete(stated, open);
  if (open.length && !found) askForSign(grid, stated, open, remark);

  const meanings: Meanings = new Map();
  for (const sign of signs)
    if (sign !== blankSign) meanings.set(sign, stated.get(sign) ?? (found?.get(sign) as Meaning));
  if (blankSign === undefined) return meanings;
  const meaning =
    blank ?? (remark ? undefined : guessBlank(blankSign, grid, statesOf(meanings), hasNumbers));
  if (meaning) return meanings.set(blankSign, meaning === 'off' ? 0 : meaning);
  const lit = {
    label: 'Lights that are on',
    options: { signs: Object.fromEntries([...meanings, [blankSign, 1]]) },
  };
  const replies = statesOf(meanings).includes(1) ? NOTATION.blanks : [...NOTATION.blanks, lit];
  ask('blank', `${grid.nameOf(blankSign)} could be a hole or unlit`, replies);
}

/** The meanings of the `open` signs, where those that are stated leave no doubt of them. */
function complete(stated: Meanings, open: string[]): Meanings | undefined {
  const taken = statesOf(stated);
  if (!taken.length) return plainly(open);
  if (open.length === 1 && taken.length === 1 && Number(taken[0]) < 2 && !(Number(open[0]) > 1)) {
    return new Map([[open[0], 1 - Number(taken[0])]]);
  }
  const agree = [...stated].every(
    ([sign, state]) => !isNumber(sign) || state === 'hole' || state === Number(sign),
  );
  return agree && open.every((sign) => isNumber(sign) && !taken.includes(Number(sign)))
    ? plainly(open)
    : undefined;
}

/** Numbers, or a usual pair of signs, or one of a pair. */
function plainly(signs: string[]): Meanings | undefined {
  if (signs.every(isNumber)) return new Map(signs.map((sign) => [sign, Number(sign)]));
  const [one, other] = signs;
  if (signs.length === 1) {
    const isLit = SETS[0].lit.includes(one) || SETS.slice(3).some(({ lit }) => lit.includes(one));
    const isUnlit = SETS.some(({ unlit }) => unlit.includes(one)) && !EMOJI.test(one);
    return isLit || isUnlit ? new Map([[one, Number(isLit)]]) : undefined;
  }
  const pair = [
    [one, other],
    [other, one],
  ].find(([lit, unlit]) => isPair(lit, unlit));
  return signs.length === 2 && pair
    ? new Map([
        [pair[0], 1],
        [pair[1], 0],
      ])
    : undefined;
}

function isPair(lit: string, unlit: string): boolean {
  // O is the opposite of the other sign. Contests write it for lit beside #, and it may be a 0.
  if (lit === 'o') return unlit !== '0' && SETS[0].unlit.includes(unlit);
  if (unlit === 'o') return !'#1'.includes(lit) && SETS[0].lit.includes(lit);
  if (SETS.some((set) => set.lit.includes(lit) && set.unlit.includes(unlit))) return true;
  return EMOJI.test(lit) && DULL.find((sign) => sign === lit || sign === unlit) === unlit;
}

/** A blank is a hole where both lit and unlit cells have a sign of their own. */
function guessBlank(
  sign: string,
  { cells, cols }: TypedGrid,
  states: Meaning[],
  hasNumbers: boolean,
): Blank | undefined {
  if (states.length === 1 && states[0] === 1 && sign)
    return sign === '_' && hasNumbers ? undefined : 'off';
  if (states.length < 2 || !states.includes(0)) return undefined;
  if (sign) return sign === '_' ? 'hole' : undefined;
  // A column of blanks may only part two others.
  const filled = new Set(cells.map((cell, at) => (cell ? at % cols : -1)));
  return filled.size > cols ? 'hole' : undefined;
}

function askForSign(
  grid: TypedGrid,
  stated: Meanings,
  open: string[],
  remark: string | undefined,
): never {
  // An unusual sign is the likeliest to be a slip or a hole, and the others may then be plain.
  const sign =
    open.find((one) => !NOTATION.isCell(one)) ?? open.find((one) => one === 'o') ?? open[0];
  const count = Math.max(2, statesOf(stated).length + open.length);
  const free = range(Math.min(MAX_STATES, count > 2 ? count + 1 : 2)).filter(
    (state) => !statesOf(stated).includes(state),
  );
  const labelOf = (state: Meaning): string =>
    state === 'hole'
      ? 'A gap in the board'
      : count < 3
        ? ['Off', 'Lit'][state]
        : state
          ? `${state} on from off`
          : 'Off, or solved';
  const replies = [...free, 'hole' as const].map((state) => ({
    label: labelOf(state),
    options: { signs: Object.fromEntries([...stated, [sign, state]]) },
  }));
  const doubt = `${grid.nameOf(sign)} could mean ${count < 3 ? 'lit or unlit' : 'any state'}`;
  ask('signs', remark ? `${remark} may speak of the signs, so ${doubt}` : doubt, replies);
}
