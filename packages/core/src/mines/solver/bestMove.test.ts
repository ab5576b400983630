import { expect, test } from 'vitest';
import { bestMove, create, probabilities, status, view } from '..';
import { range } from '../../base/grid';
import { coded } from '../../testing/errors';
import { allLayouts, lattice, position, reveal, shownAt, smallGame } from '../testing/boards';
import { solveEndgame } from './bestMove';
import { createForecast } from './forecast';
import { lookAhead } from './lookahead';
import { readView, toPosition } from './position';
import { survey } from './probabilities';

/** How many of `layouts` perfect play wins after revealing `cell`, with no pruning or memory. */
function winsAfter(size, layouts, hidden, cell) {
  const rest = hidden.filter((other) => other !== cell);
  const alive = layouts.filter((layout) => !layout[cell]);
  return range(9).reduce((wins, number) => {
    const part = alive.filter((layout) => shownAt(size, layout, cell) === number);
    if (part.length < 2) return wins + part.length;
    const safe = rest.find((next) => part.every((layout) => !layout[next]));
    const tries = safe === undefined ? rest : [safe];
    return wins + Math.max(...tries.map((next) => winsAfter(size, part, rest, next)));
  }, 0);
}

test('plays small positions perfectly', () => {
  for (const seed of range(300)) {
    const seen = view(smallGame(seed, 8));
    const layouts = allLayouts(seen);
    const hidden = range(seen.cells.length).filter((cell) => seen.cells[cell] < 0);
    const wins = hidden.map((cell) => winsAfter(seen, layouts, hidden, cell));
    expect(wins[hidden.indexOf(bestMove(seen))], `seed ${seed}`).toBe(Math.max(...wins));
  }
});

test('without the search, its guesses lose far less to perfect play than the safest cell does', () => {
  const free = () => undefined;
  const lost = { estimated: 0, safest: 0 };
  for (const seed of range(400)) {
    const seen = view(smallGame(seed, 9));
    const counted = survey(seen, toPosition(readView(seen)), free);
    const hidden = range(seen.cells.length).filter((cell) => seen.cells[cell] < 0);
    const risks = hidden.map((cell) => counted.chances[cell]);
    if (risks.includes(0)) continue;
    const layouts = allLayouts(seen);
    const wins = hidden.map((cell) => winsAfter(seen, layouts, hidden, cell) / layouts.length);
    expect(solveEndgame(counted).winChance).toBe(Math.max(...wins));
    const estimated = lookAhead(createForecast(counted, seen.cols, free));
    lost.estimated += Math.max(...wins) - wins[hidden.indexOf(estimated)];
    lost.safest += Math.max(...wins) - wins[risks.indexOf(Math.min(...risks))];
  }
  expect(lost.estimated).toBeLessThan(lost.safest / 2);
});

test('takes a safe cell whenever there is one, and never a certain mine', () => {
  for (const seed of range(12)) {
    let game = create({ level: 'expert', firstClick: 'safe', seed });
    while (status(game) === 'playing') {
      const seen = view(game);
      const chances = probabilities(seen);
      const cell = bestMove(seen);
      const hasSafe = chances.some((chance, other) => !chance && seen.cells[other] < 0);
      expect([seen.cells[cell], chances[cell] === 0, chances[cell] < 1]).toEqual([
        -1,
        hasSafe,
        true,
      ]);
      game = reveal(game, cell);
    }
  }
});

test('starts in a corner', () => {
  expect([0, 29, 450, 479]).toContain(bestMove(view(create({ level: 'expert' }))));
});

test('takes a forced 50/50 before a safer guess', () => {
  const far = 'H'.repeat(30);
  const sealed = position(13, `H11${far}`, `H33${far}`, `HH4${far}`, `HHH${far}`);
  const chances = probabilities(sealed);
  expect([chances[0], chances[33]]).toEqual([0.5, 0.5]);
  expect([0, 33]).toContain(bestMove(sealed));
});

test('answers where the position is too tangled to count', () => {
  const seen = lattice(120);
  expect(seen.cells[bestMove(seen, { timeMs: 0 })]).toBe(-1);
});

test('says so when nothing is left to reveal', () => {
  expect(() => bestMove(position(1, '1H'))).toThrow(coded('impossible', /open already/));
});
