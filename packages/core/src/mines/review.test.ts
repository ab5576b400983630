import { expect, test } from 'vitest';
import { create, play, review, rules, status, view } from '.';
import { AROUND, neighbours, range } from '../base/grid';
import { createRandom } from '../base/random';
import { coded } from '../testing/errors';
import { allLayouts, drawn, flag, lattice, reveal, smallGame } from './testing/boards';

/** A random legal move. Chords are made likely by flags, right or wrong, around a number. */
function anyMove(game, random) {
  const legal = (type) =>
    range(game.cells.length)
      .map((cell) => ({ type, cell }))
      .filter((move) => play(game, move) !== game);
  const kinds = [legal('chord'), legal('flag'), legal('reveal')].filter(({ length }) => length);
  const moves = kinds[random.below(kinds.length)];
  return moves[random.below(moves.length)];
}

test('agrees with brute force, move by move and over a whole game', () => {
  const random = createRandom('review');
  const met = new Set();
  for (const seed of range(500)) {
    const start = smallGame(seed, 11);
    const moves = [];
    const alone = [];
    for (let game = start; status(game) === 'playing' && moves.length < 12;) {
      const move = anyMove(game, random);
      const [judged] = review(game, [move]);
      met.add(`${move.type} ${judged.verdict}`);
      if (move.type !== 'flag') expectBruteForce(game, move, judged);
      moves.push(move);
      alone.push(judged);
      game = play(game, move);
    }
    expect(review(start, moves)).toEqual(alone);
  }
  expect(met.size).toBe(9);
});

function expectBruteForce(game, { type, cell }, judged) {
  const layouts = allLayouts(view(game));
  const riskOf = (cells) =>
    layouts.filter((layout) => cells.some((at) => layout[at])).length / layouts.length;
  const opened = type === 'reveal' ? [cell] : neighbours(game, cell, AROUND);
  const risk = riskOf(opened.filter((at) => game.cells[at] === -1));
  const hidden = range(game.cells.length).filter((at) => game.cells[at] < 0);
  const lowestRisk = Math.min(...hidden.map((at) => riskOf([at])));
  const guess = lowestRisk ? 'forced' : 'needless';
  const verdict = risk === 0 ? 'safe' : risk === 1 ? 'mine' : guess;
  expect(judged).toMatchObject({ verdict, risk, lowestRisk });
  if (lowestRisk) expect(judged.safeCell).toBeNull();
  else expect([hidden.includes(judged.safeCell), riskOf([judged.safeCell])]).toEqual([true, 0]);
}

const first = (game, cell) => review(game, [{ type: 'reveal', cell }])[0];

test('a first click is safe only where the mines are laid around it', () => {
  const fresh = create({ rows: 1, cols: 5, mines: 2, firstClick: 'safe', seed: 1 });
  expect(first(flag(fresh, 0), 3)).toMatchObject({ verdict: 'safe', risk: 0 });
  expect(first(drawn('*..*.'), 1)).toMatchObject({ verdict: 'forced', risk: 0.4 });
  const again = rules.restart(reveal(fresh, 3), fresh);
  expect(first(again, 3).verdict).toBe('safe');
  expect(first(again, 0)).toEqual({ verdict: 'needless', risk: 0.5, safeCell: 3, lowestRisk: 0 });
});

test('says so when a position is too tangled', () => {
  const { cells, mines } = lattice(16);
  const game = { ...drawn(...Array(16).fill('.'.repeat(16))), cells, mines, safeLeft: 100 };
  let clock = 0;
  expect(review(game, [{ type: 'reveal', cell: 0 }], { timeMs: 1, now: () => clock++ })).toEqual([
    { verdict: 'tangled', risk: null, safeCell: null, lowestRisk: null },
  ]);
});

test('names a move that breaks the rules', () => {
  const move = { type: 'reveal', cell: 1 };
  expect(() => review(drawn('*..*.'), [move, move])).toThrow(coded('invalid-move', /move 2/));
});
