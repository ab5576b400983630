import { ask } from '../../text/ask';
import { signsNamedIn } from '../../text/legend';
import type { Notation } from '../../text/notation';
import type { TypedGrid } from '../../text/readGrid';
import { HIDDEN, MAX_CELLS, minesAround, stepsAround } from '../cells';

export type Blank = 'open' | 'hidden';
/** What a sign that is no number stands for. `'open'` is a 0. */
export type Meaning = Blank | 'flag';
type Meanings = Map<string, Meaning>;

export const MEANINGS: readonly Meaning[] = ['hidden', 'flag', 'open'];
const LABELS = { hidden: 'Hidden cells', flag: 'Flags', open: 'Open cells with no number' };

const HIDDEN_SIGNS = ['-1', ...'h#■█▓▒🟦🟩'];
/** Hidden cells, which a player may mark so beside the others. */
const QUERIES = [...'?❓❔'];
const FLAG_SIGNS = [...'f!*🚩⚑💣'];
/** An open 0 to some people, and a hidden cell to others. */
const BLANK_SIGNS = ['', ...'._-–—·□⬜⬛'];
/** Hidden, unless another sign is: then they mark mines. */
const CROSSES = [...'x×'];
const USUAL = [HIDDEN_SIGNS, QUERIES, FLAG_SIGNS, BLANK_SIGNS, CROSSES];

const isNumber = (sign: string): boolean => sign.length === 1 && sign >= '0' && sign <= '8';

export const NOTATION: Notation = {
  isCell: (sign) => isNumber(sign) || USUAL.some((signs) => signs.includes(sign)),
  isComplete: (signs) =>
    BLANK_SIGNS.some((sign) => signs.has(sign)) ||
    (signs.has('0') && [...signs].some((sign) => !isNumber(sign) && !FLAG_SIGNS.includes(sign))),
  blanks: [
    { label: LABELS.open, options: { blank: 'open' } },
    { label: LABELS.hidden, options: { blank: 'hidden' } },
  ],
  meanings: {
    hidden: 'hidden|covered|closed|unopened|unrevealed|unknown',
    flag: 'flagged|flags|flag|mines|mine|bomb',
    open: 'opened|open|revealed|empty|zero',
  },
  mixesSigns: true,
  maxCells: MAX_CELLS,
};

/** What each sign but a number means: as the caller says, else as the text does, else as is plain. */
export function meaningsOf(grid: TypedGrid, given: Meanings, blank?: Blank): Meanings {
  const signs = grid.signs.filter((sign) => sign === '0' || !isNumber(sign));
  const spokenOf = grid.remarks.flatMap((line) => signsNamedIn(line, signs, NOTATION));
  const meanings: Meanings = new Map();
  for (const sign of grid.signs) {
    const stated =
      given.get(sign) ?? (spokenOf.includes(sign) ? undefined : (grid.legend.get(sign) as Meaning));
    if (stated) meanings.set(sign, stated);
  }
  const isTaken = (meaning: Meaning): boolean => [...meanings.values()].includes(meaning);
  const open = (among: readonly string[]): string[] =>
    among.filter((sign) => signs.includes(sign) && !meanings.has(sign));
  function askFor(sign: string): never {
    const replies = MEANINGS.map((meaning) => ({
      label: LABELS[meaning],
      options: { signs: Object.fromEntries([...given, [sign, meaning]]) },
    }));
    ask('signs', `${grid.nameOf(sign)} could be a hidden cell, a flag or an open cell`, replies);
  }
  /** Only one sign takes a meaning unasked. */
  function take(among: readonly string[], meaning: Meaning): void {
    const [sign, another] = open(among);
    if (sign === undefined) return;
    if (another !== undefined || isTaken(meaning)) askFor(another ?? sign);
    meanings.set(sign, meaning);
  }

  const [unclear] = open(signs).filter(
    (sign) =>
      !NOTATION.isCell(sign) || (spokenOf.includes(sign) && !(blank && BLANK_SIGNS.includes(sign))),
  );
  if (unclear !== undefined) askFor(unclear);
  take(HIDDEN_SIGNS, 'hidden');
  for (const sign of open(QUERIES)) meanings.set(sign, 'hidden');
  take(FLAG_SIGNS, 'flag');
  const [blankSign, another] = open(BLANK_SIGNS);
  if (another) askFor(another);
  if (blankSign !== undefined) {
    const meaning = blank ?? guessBlank(grid, meanings, blankSign);
    if (!meaning)
      ask(
        'blank',
        `${grid.nameOf(blankSign)} could be an open 0 or a hidden cell`,
        NOTATION.blanks,
      );
    meanings.set(blankSign, meaning);
  }
  take(CROSSES, isTaken('hidden') ? 'flag' : 'hidden');
  return meanings;
}

export function cellsOf({ cells, signs }: TypedGrid, meanings: Meanings): number[] {
  const shownBy = (sign: string): number =>
    meanings.get(sign) === 'open'
      ? 0
      : isNumber(sign) && !meanings.has(sign)
        ? Number(sign)
        : HIDDEN;
  const shown = new Map(signs.map((sign) => [sign, shownBy(sign)]));
  return cells.map((sign) => shown.get(sign) as number);
}

/** A blank is whichever of the two has no sign of its own. */
function guessBlank(grid: TypedGrid, meanings: Meanings, blank: string): Blank | undefined {
  const taken = [...meanings.values()];
  const hasCover =
    taken.includes('hidden') ||
    CROSSES.some((sign) => grid.signs.includes(sign) && !meanings.has(sign));
  if (taken.includes('open') || (grid.signs.includes('0') && !meanings.has('0')))
    return hasCover ? undefined : 'hidden';

  // If the blanks are open, each number has room for its mines, and each 0 has opened all around.
  const cells = cellsOf(grid, new Map([...meanings, [blank, 'open']]));
  const hidden = cells.map((shown) => Number(shown === HIDDEN));
  const around = stepsAround(grid);
  const roomAt = (cell: number): number => minesAround(hidden, around, cell);
  if (cells.some((shown, cell) => shown > 0 && roomAt(cell) < shown))
    return hasCover ? undefined : 'hidden';
  return hasCover && cells.every((shown, cell) => shown || !roomAt(cell)) ? 'open' : undefined;
}
