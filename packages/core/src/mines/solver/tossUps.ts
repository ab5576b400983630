import { neighbours, type Step } from '../../base/grid';
import { indexesOf } from '../cells';
import { UNKNOWN } from '../reasoner';
import type { Survey } from './probabilities';
import type { Suppose } from './suppose';

/** A toss-up that is less likely than this, by a rough estimate, is not worth a count. */
const NEGLIGIBLE = 0.003;

// The cells that tell a toss-up's two ways apart, as steps from its top left cell.
// prettier-ignore
const BESIDE_ROW_PAIR: readonly Step[] = [[-1, -1], [0, -1], [1, -1], [-1, 2], [0, 2], [1, 2]];
const BESIDE_COLUMN_PAIR = BESIDE_ROW_PAIR.map(([down, right]): Step => [right, down]);
// prettier-ignore
const BESIDE_SQUARE: readonly Step[] = [[-1, -1], [-1, 2], [2, -1], [2, 2]];

/**
 * A toss-up is a pair of cells with one mine, or a square with two on a diagonal, where every cell
 * that could tell the two ways apart is a mine. Half of such layouts are lost whatever the player
 * does, so to lose them to a guess made now costs nothing. Gives, for each cell in or beside a
 * possible toss-up, the share of all layouts that a guess there loses for nothing.
 */
export function weighTossUps(survey: Survey, cols: number, suppose: Suppose): Map<number, number> {
  const { known, chances } = survey;
  const shares = new Map<number, number>();
  const isUnsure = (cell: number): boolean => chances[cell] > 0 && chances[cell] < 1;

  const weighOne = (mined: number[], safe: number[], watchers: number[]): void => {
    let estimate = 1;
    for (const cell of watchers) estimate *= chances[cell];
    if (estimate < NEGLIGIBLE) return;
    const members = [...mined, ...safe];
    const doubtOf = (cell: number): number => Math.min(chances[cell], 1 - chances[cell]);
    if (estimate * Math.min(...members.map(doubtOf)) < NEGLIGIBLE) return;
    const unsure = watchers.filter((cell) => chances[cell] < 1);
    const share = suppose(safe, [...mined, ...unsure], mined.length + unsure.length)?.chance ?? 0;
    for (const cell of [...members, ...unsure]) {
      shares.set(cell, Math.min(doubtOf(cell), (shares.get(cell) ?? 0) + share));
    }
  };

  const size = { rows: known.length / cols, cols };
  for (const cell of indexesOf(known, UNKNOWN)) {
    if (!isUnsure(cell)) continue;
    const [right, below, across] = [cell + 1, cell + cols, cell + cols + 1];
    const hasRight = right % cols > 0 && isUnsure(right);
    if (hasRight) weighOne([cell], [right], neighbours(size, cell, BESIDE_ROW_PAIR));
    if (isUnsure(below)) weighOne([cell], [below], neighbours(size, cell, BESIDE_COLUMN_PAIR));
    if (hasRight && isUnsure(below) && isUnsure(across)) {
      weighOne([cell, across], [right, below], neighbours(size, cell, BESIDE_SQUARE));
    }
  }
  return shares;
}
