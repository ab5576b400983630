import { askFor } from '../../base/errors';
import type { Notation } from '../../text/notation';
import type { TypedGrid } from '../../text/readGrid';
import { HIDDEN, indexesOf, MAX_CELLS, minesAround, stepsAround } from '../cells';

export type Blank = 'open' | 'hidden';

const HIDDEN_SIGNS = [...'h?#■█▓▒❓❔🟦🟩'];
const FLAG_SIGNS = [...'f!*🚩⚑💣'];
/** An open 0 to some people, and a hidden cell to others. */
const BLANK_SIGNS = ['', ...'._-–—·□⬜⬛'];
/** Hidden, unless another sign is: then they mark mines. */
const CROSSES = [...'x×'];

export const NOTATION: Notation = {
  cell: new RegExp(
    `^[0-8${[HIDDEN_SIGNS, FLAG_SIGNS, BLANK_SIGNS, CROSSES].flat().join('').replace('-', '\\-')}]$`,
    'iu',
  ),
  alphabets: [],
  mixesDigits: true,
  shortestHeader: 4,
  advice: '0 to 8, H for hidden and F for flagged',
  maxCells: MAX_CELLS,
};

/** A view's cells and flags. */
export function readSigns(grid: TypedGrid, blank?: Blank): { cells: number[]; flags: number[] } {
  const used = new Set(grid.cells);
  const blanks = BLANK_SIGNS.filter((sign) => used.has(sign));
  const hasHidden = HIDDEN_SIGNS.some((sign) => used.has(sign));
  const meaning = blanks.length ? (blank ?? guessBlank(grid, used, blanks)) : undefined;
  const flagSigns = hasHidden || meaning === 'hidden' ? [...FLAG_SIGNS, ...CROSSES] : FLAG_SIGNS;
  return {
    cells: cellsOf(grid, meaning),
    flags: flagSigns
      .filter((sign) => used.has(sign))
      .flatMap((sign) => indexesOf(grid.cells, sign))
      .sort((one, other) => one - other),
  };
}

function cellsOf({ cells }: TypedGrid, blank?: Blank): number[] {
  return cells.map((sign) => {
    if (sign >= '0' && sign <= '8') return Number(sign);
    return blank === 'open' && BLANK_SIGNS.includes(sign) ? 0 : HIDDEN;
  });
}

/** A blank is whichever of the two has no sign of its own. */
function guessBlank(grid: TypedGrid, used: ReadonlySet<string>, blanks: string[]): Blank {
  const has = (signs: readonly string[]): boolean => signs.some((sign) => used.has(sign));
  if (blanks.length === 1) {
    const hasCover = has(HIDDEN_SIGNS) || has(CROSSES);
    if (used.has('0') && !hasCover) return 'hidden';
    if (!used.has('0') && hasCover && has([...'12345678']) && canBeOpen(grid)) return 'open';
    if (!hasCover && !canBeOpen(grid)) return 'hidden';
  }
  const sign = blanks[blanks.length - 1];
  askFor(
    'blank',
    `${sign ? `"${sign}"` : 'A blank cell'} in ${grid.placeOf(grid.cells.indexOf(sign))} could be ` +
      "an open 0 or a hidden cell: type 0 and H, or set the option blank to 'open' or 'hidden'",
  );
}

/** Whether each number still has room for its mines if the blanks are open. */
function canBeOpen(grid: TypedGrid): boolean {
  const cells = cellsOf(grid, 'open');
  const hidden = cells.map((shown) => Number(shown === HIDDEN));
  const around = stepsAround(grid);
  return cells.every((shown, cell) => shown <= 0 || minesAround(hidden, around, cell) >= shown);
}
