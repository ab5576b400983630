import fc from 'fast-check';
import { create, play, status } from '..';
import { SCORINGS } from '../scoring';

/** A board from rows of digits, the top one first. */
export const board = (rows, options = {}) =>
  create({ rows: rows.length, cells: [...rows.join('')].map(Number), ...options });

export const picture = ({ cells, cols }) => cells.join('').match(new RegExp(`.{${cols}}`, 'g'));

/** Games at any stage, up to `side` cells a side. */
export const games = (side = 7, colors = 12) =>
  fc
    .record({
      rows: fc.integer({ min: 1, max: side }),
      cols: fc.integer({ min: 1, max: side }),
      colorCount: fc.oneof(fc.integer({ min: 2, max: 4 }), fc.integer({ min: 1, max: colors })),
      scoring: fc.constantFrom(...SCORINGS),
      seed: fc.nat(),
      clicks: fc.array(fc.nat(), { maxLength: 8 }),
    })
    .map(({ clicks, ...options }) =>
      clicks.reduce((game, click) => play(game, click % game.cells.length), create(options)),
    );

/** The most that `worth` gives at any end of the game, by trying every line on the engine. */
export function bruteForce(game, worth = (end) => end.score, known = new Map()) {
  const key = `${game.score} ${game.cells}`;
  if (!known.has(key)) {
    const next = game.cells.map((_, cell) => play(game, cell)).filter((other) => other !== game);
    const worths = next.map((other) => bruteForce(other, worth, known));
    known.set(key, status(game) === 'playing' ? Math.max(...worths) : worth(game));
  }
  return known.get(key);
}

/** A clock that moves by a millisecond each time that it is read. */
export function ticking() {
  let time = 0;
  return () => time++;
}

/** `text` with a few stretches cut out, or overwritten by scraps. */
export const mutations = (text, scraps) =>
  fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(6), fc.constantFrom('', ...scraps)), {
      minLength: 1,
      maxLength: 3,
    })
    .map((edits) =>
      edits.reduce((old, [at, cut, scrap]) => old.slice(0, at) + scrap + old.slice(at + cut), text),
    );
