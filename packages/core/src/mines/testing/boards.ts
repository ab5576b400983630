import { AROUND, neighbours, range } from '../../base/grid';
import { createRandom } from '../../base/random';
import { create, fromPositionText, play, status } from '..';

export const reveal = (game, cell) => play(game, { type: 'reveal', cell });
export const flag = (game, cell) => play(game, { type: 'flag', cell });
export const chord = (game, cell) => play(game, { type: 'chord', cell });

/** A game from rows in which `*` is a mine. */
export const drawn = (...rows) =>
  create({
    rows: rows.length,
    cols: rows[0].length,
    layout: [...rows.join('')].map((mark) => (mark === '*' ? 1 : 0)),
  });

export const position = (mines, ...rows) =>
  fromPositionText(`${rows[0].length}x${rows.length}x${mines}\n${rows.join('\n')}`);

/** A small game in progress, with a few safe cells opened at random. */
export function smallGame(seed, maxHidden = 14) {
  const random = createRandom(seed);
  for (;;) {
    const [rows, cols] = [1 + random.below(5), 3 + random.below(4)];
    const mines = 1 + random.below(Math.floor((rows * cols) / 2.5));
    let game = create({ rows, cols, mines, firstClick: 'safe', seed: random.below(2 ** 32) });
    do {
      const cell = random.below(rows * cols);
      if (!game.layout?.[cell]) game = reveal(game, cell);
    } while (status(game) === 'playing' && (game.safeLeft + mines > maxHidden || !random.below(2)));
    if (status(game) === 'playing') return game;
  }
}

export const shownAt = (size, layout, cell) =>
  neighbours(size, cell, AROUND).filter((other) => layout[other]).length;

/** Every layout that fits the view's `numbers` and, if `counted`, its total: by trying them all. */
export function allLayouts(seen, numbers = range(seen.cells.length), counted = true) {
  const hidden = range(seen.cells.length).filter((cell) => seen.cells[cell] < 0);
  const shown = numbers.filter((cell) => seen.cells[cell] >= 0);
  const layouts = [];
  for (let bits = 0; bits < 2 ** hidden.length; bits++) {
    let mines = 0;
    for (let rest = bits; rest; rest &= rest - 1) mines++;
    if (counted && mines !== seen.mines) continue;
    const layout = seen.cells.map(() => 0);
    hidden.forEach((cell, at) => (layout[cell] = (bits >> at) & 1));
    if (shown.every((cell) => shownAt(seen, layout, cell) === seen.cells[cell])) {
      layouts.push(layout);
    }
  }
  return layouts;
}

/** A 2 on every other cell of every other row: each is tied to eight others, and none decides. */
export function lattice(side) {
  const cells = range(side * side).map((cell) =>
    cell % 2 && Math.floor(cell / side) % 2 ? 2 : -1,
  );
  return { rows: side, cols: side, mines: (side * side) >> 2, cells };
}
