import type { ChainGame, DotId } from '@lights/core/chain';
import { isWithin, sightOf } from '../board/sight';

/** Moves each dot from where it was: down first, and then to the left. */
export function moveDots(board: Element, before: ChainGame, game: ChainGame): void {
  const { cols, cells, ids } = game;
  // More dots than this jump: to animate each would hold up the click.
  const most = Math.max(128, Math.min(500, cells.length / 2));
  const origins = new Map<DotId, number>();
  before.ids.forEach((id, cell) => id === ids[cell] || origins.set(id, cell));
  origins.delete(-1);
  const moving: [cell: number, x: number, y: number][] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    const from = origins.get(ids[cell]);
    if (from === undefined) continue;
    // Another board numbers its dots in the same way.
    if (before.cells[from] !== cells[cell] || moving.length > most) return;
    const x = (from % cols) - (cell % cols);
    moving.push([cell, x, (from - cell - x) / cols]);
  }
  // The stylesheet sets the time, which is 0 under reduced motion.
  const ms = moving.length && parseFloat(getComputedStyle(board).transitionDuration) * 1000;
  if (!ms || before.cols !== cols) return;
  const slides = moving.some(([, x]) => x);
  const box = board.querySelector('.lights-board') as Element;
  const rows = box.children[0].children;
  const sight = sightOf(box, game);
  for (const [cell, x, y] of moving) {
    const [row, col] = [Math.floor(cell / cols), cell % cols];
    if (sight && !(isWithin(sight.rows, row) && isWithin(sight.cols, col))) continue;
    const translate = [`${x}em ${y}em`, ...(slides ? [`${x}em`] : []), '0'];
    rows[row].children[col]?.firstElementChild?.animate(
      { translate, easing: ['ease-in', 'ease'] },
      slides ? ms * 1.6 : ms,
    );
  }
}
