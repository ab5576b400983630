import { EXPLODED, FLAGGED, type MinesGame, type MinesView } from '@lights/core/mines';

/**
 * What a cell of Minesweeper shows, which is also its `data-state`. An open cell has its number,
 * from 0 to 8. After a loss, `'exploded'` is a mine that was revealed, `'mine'` is one that had no
 * flag, and `'wrong'` is a flag on a safe cell.
 */
export type MinesCellState = 'hidden' | 'flagged' | 'mine' | 'exploded' | 'wrong' | number;

/**
 * All that a cell shows, as one value that is quick to compare: its state and, where the chances
 * are shown, `%` and a percentage after it.
 */
export type Face = MinesCellState | `${MinesCellState}%${number}`;

export function stateOf(shown: number): MinesCellState {
  if (shown < 0) return shown === FLAGGED ? 'flagged' : 'hidden';
  return shown === EXPLODED ? 'exploded' : shown;
}

export function readFace(face: Face): [state: MinesCellState, percent?: string] {
  return (typeof face === 'string' ? face.split('%') : [face]) as [MinesCellState, string?];
}

/** Rounds off the noise first, so that equal chances on either side of a half give one figure. */
function roundToParts(chance: number, parts: number): number {
  const rounded = Math.round(Number((chance * parts).toFixed(7)));
  return chance % 1 ? Math.min(parts - 1, Math.max(1, rounded)) : rounded;
}

/** As `toPercent`, with one decimal. */
export function toFinePercent(chance: number): number {
  return roundToParts(chance, 1000) / 10;
}

/**
 * Turns a chance from 0 to 1 into the whole percentage that a cell shows. It gives 0 or 100 only
 * for a certain cell, so a chance of 0.001 becomes 1.
 */
export function toPercent(chance: number): number {
  return roundToParts(chance, 100);
}

/** The layout is read only once the game has ended, so a hidden mine cannot reach the page. */
export function facesOf(
  board: Partial<Pick<MinesGame, 'lost' | 'layout' | 'safeLeft'>> & MinesView,
  chances?: readonly number[],
): Face[] {
  const { lost, layout, safeLeft } = board;
  // A view lists its flags apart.
  const flags = new Set(board.flags);
  return board.cells.map((shown, cell) => {
    if (shown >= 0) return stateOf(shown);
    const flagged = shown === FLAGGED || flags.has(cell);
    if (lost && flagged !== !!layout?.[cell]) return flagged ? 'wrong' : 'mine';
    const state = flagged || safeLeft === 0 ? 'flagged' : 'hidden';
    // A flag that is surely right needs no figure.
    return chances && !(flagged && chances[cell] === 1)
      ? (`${state}%${toPercent(chances[cell])}` as const)
      : state;
  });
}
