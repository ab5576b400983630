import type { ChainGame, DotId } from '@lights/core/chain';
import { findCell } from '../base/findCell';
import { isWithin, sightOf } from '../board/sight';

/** Starts the dots on their way, once they stand in their new cells. */
export type Fall = () => void;

/** A dot's new cell, and how many cells to the right and below that it was. */
type Shift = [cell: number, x: number, y: number];

/** On a larger board the dots jump: to paint their fall would double the time of a click. */
const MOST_CELLS = 2500;

function shiftsBetween(before: ChainGame, { cols, cells, ids }: ChainGame): Shift[] {
  // More dots than this jump: to animate each would hold up the click.
  const most = Math.max(128, Math.min(500, cells.length / 2));
  const changed: number[] = [];
  for (let cell = 0; cell < ids.length; cell++)
    if (ids[cell] !== before.ids[cell]) changed.push(cell);
  const origins = new Map<DotId, number>(changed.map((cell) => [before.ids[cell], cell]));
  origins.delete(-1);
  const shifts: Shift[] = [];
  for (const cell of changed) {
    const from = origins.get(ids[cell]);
    if (from === undefined) continue;
    // Another board numbers its dots in the same way.
    if (before.cells[from] !== cells[cell] || shifts.length > most) return [];
    const x = (from % cols) - (cell % cols);
    shifts.push([cell, x, (from - cell - x) / cols]);
  }
  return shifts;
}

/** Each dot in sight is to move from where it was: down first, and then to the left. */
export function planFall(board: Element, before: ChainGame, game: ChainGame): Fall | null {
  const { cols } = game;
  const falls = before.cols === cols && game.cells.length <= MOST_CELLS;
  const shifts = falls ? shiftsBetween(before, game) : [];
  // The stylesheet sets the time, which is 0 under reduced motion.
  const ms = shifts.length && parseFloat(getComputedStyle(board).transitionDuration) * 1000;
  if (!ms) return null;
  const slides = shifts.some(([, x]) => x);
  const box = board.querySelector('.lights-board') as Element;
  const sight = sightOf(box, game);
  return () => {
    const rows = box.children[0].children;
    for (const [cell, x, y] of shifts) {
      const row = Math.floor(cell / cols);
      if (sight && !(isWithin(sight.rows, row) && isWithin(sight.cols, cell % cols))) continue;
      const translate = [`${x}em ${y}em`, ...(slides ? [`${x}em`] : []), '0'];
      findCell(rows[row], cell)?.firstElementChild?.animate(
        { translate, easing: ['ease-in', 'ease'] },
        slides ? ms * 1.6 : ms,
      );
    }
  };
}
