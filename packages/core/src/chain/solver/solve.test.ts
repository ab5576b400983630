import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chainAt, create, hint, play, solve, status } from '..';
import { coded } from '../../testing/errors';
import { board, bruteForce, games, ticking } from '../testing/boards';
import { prove } from './prove';

/** Every move must be legal, the line must end the game, and its score must be the engine's. */
function replay(game, { moves, score }) {
  const end = moves.reduce((state, move) => {
    const next = play(state, move);
    if (next === state) throw new Error(`${move} is in no chain`);
    return next;
  }, game);
  expect([end.score, status(end) === 'playing']).toEqual([score, false]);
  return end;
}

test('is exact on small boards, under every rule', () => {
  fc.assert(
    fc.property(games(5), (game) => {
      fc.pre(game.cells.length <= 20 && status(game) === 'playing');
      const solution = solve(game, { timeMs: Infinity });
      replay(game, solution);
      const most = bruteForce(game);
      expect([solution.score, solution.optimal]).toEqual([most, true]);
      // Annealing seldom leaves the proof anything to find, so try that from nothing.
      expect(game.score + prove(game, -1, () => true).score).toBe(most);
    }),
    { numRuns: 200 },
  );
});

test('gives a whole line on any board, even with no time', () => {
  fc.assert(
    fc.property(games(20, 255), fc.nat(8), (game, timeMs) => {
      replay(game, solve(game, { timeMs, now: ticking() }));
    }),
  );
});

test.each([
  [1, 1000, 3],
  [1000, 1, 3],
  [64, 64, 4],
])('plays out %i×%i in %i colours', (rows, cols, colorCount) => {
  const game = create({ rows, cols, colorCount, seed: 1 });
  replay(game, solve(game, { timeMs: 30, now: ticking() }));
});

test('reports rising scores, claims no proof, and clears a hard board with a long chain', () => {
  const game = create({ rows: 15, cols: 15, colorCount: 5, scoring: 'standard', seed: 'hard' });
  const heard = [];
  const best = solve(game, {
    timeMs: 2000,
    now: ticking(),
    onProgress: (line) => heard.push(line),
  });
  heard.forEach((line, index) => {
    replay(game, line);
    expect(line.score).toBeGreaterThan(heard[index - 1]?.score ?? 0);
  });
  expect(heard.length).toBeGreaterThan(2);
  expect(heard.at(-1)).toEqual(best);
  expect([best.optimal, status(replay(game, best))]).toEqual([false, 'won']);
  expect(best.score).toBeGreaterThan(2500);
});

test('a hint gives up a quick score for a longer chain', () => {
  const game = board(['1112211']);
  const { move, score, optimal } = hint(game, { now: ticking() });
  expect([chainAt(game, move).sort(), score, optimal]).toEqual([[3, 4], 22, true]);
});

test('refuses a game with a cell that no game can have', () => {
  const spoilt = { ...board(['11', '22']), cells: [1, 1, 0, 2] };
  expect(() => solve(spoilt)).toThrow(coded('invalid-option', /mid-air/));
});

test('an ended game has no hint, and bad time is refused', () => {
  expect(hint(board(['12']))).toBeUndefined();
  expect(solve(board(['12'], { score: 6 }))).toEqual({ moves: [], score: 6, optimal: true });
  expect(() => solve(create(), { timeMs: -1 })).toThrow(coded('invalid-option', /timeMs/));
});
