import { describe, expect, it } from 'vitest';
import {
  analyze,
  create,
  matrix,
  quietPatterns,
  repairs,
  solutions,
  solve,
  statesOf,
  status,
} from '..';
import { range } from '../../base/grid';
import { coded } from '../../testing/errors';
import { bruteForce, mixedPuzzles, repaired, wins } from '../testing/brute';

const sum = (counts) => counts.reduce((all, count) => all + count, 0);
const allBelow = (limits) =>
  limits.reduce(
    (lists, limit) => lists.flatMap((list) => range(limit).map((n) => [...list, n])),
    [[]],
  );
const countsOf = (puzzle, moves) =>
  matrix(puzzle).map((_, press) => moves.filter((move) => move === press).length);

function periodsOf(puzzle) {
  const isRound = (row, times) =>
    row.every((by, cell) => (by * times) % statesOf(puzzle, cell) === 0);
  return matrix(puzzle).map((row) => range(5000).find((times) => times && isRound(row, times)));
}

/** Every set of presses, with the board that it leads to. */
function outcomes(puzzle) {
  const rows = matrix(puzzle);
  return allBelow(periodsOf(puzzle)).map((counts) => ({
    counts,
    cells: puzzle.cells.map(
      (state, cell) =>
        (state + sum(counts.map((count, press) => count * rows[press][cell]))) %
        statesOf(puzzle, cell),
    ),
  }));
}

const winningSets = (puzzle) =>
  outcomes(puzzle)
    .filter(({ cells }) => status({ ...puzzle, cells }) === 'won')
    .map(({ counts }) => counts)
    .sort((a, b) => sum(a) - sum(b));

const small = mixedPuzzles(500, false, 100).filter(
  (puzzle) => periodsOf(puzzle).reduce((a, b) => a * b) <= 300,
);

describe('solutions', () => {
  it('counts and lists what trying every set of presses gives', () => {
    for (const puzzle of small) {
      const sets = winningSets(puzzle);
      const all = solutions(puzzle, { limit: 1000 });
      expect(all.count).toBe(BigInt(sets.length));
      expect(all.moves.map((moves) => `${countsOf(puzzle, moves)}`).sort()).toEqual(
        sets.map(String).sort(),
      );
      const lengths = solutions(puzzle, { limit: 3 }).moves.map(({ length }) => length);
      expect(lengths).toEqual(sets.slice(0, 3).map(sum));
    }
  });

  it('lists the shortest few of 2³², each once', () => {
    const puzzle = create({ rows: 39, cols: 39, goal: 'off', seed: 1 });
    const { count, moves } = solutions(puzzle, { limit: 5, timeMs: Infinity });
    expect([count, new Set(moves.map(String)).size]).toEqual([2n ** 32n, 5]);
    expect(moves[0]).toHaveLength(solve(puzzle, { timeMs: Infinity }).moves.length);
    expect(moves.every((list) => wins(puzzle, list))).toBe(true);
  });

  it('orders a longer solution so that it does not win on the way', () => {
    const puzzle = create({ buttons: [[0], [1], [1]], cells: [1, 0], goal: 'off' });
    expect(solutions(puzzle).moves.map((moves) => wins(puzzle, moves))).toEqual([true, true]);
  });

  it('counts what it cannot list, and refuses lit-only', () => {
    const puzzle = create({ rows: 79, cols: 79, goal: 'off', seed: 1 });
    expect(solutions(puzzle, { limit: 0 })).toEqual({ count: 2n ** 64n, moves: [] });
    expect(() => solutions(puzzle, { timeMs: 0 })).toThrow(coded('too-tangled'));
    expect(() => solutions(create({ preset: 'litOnly' }))).toThrow(coded('invalid-option'));
  });
});

it('gives quiet patterns whose sums are all the presses that change nothing', () => {
  for (const puzzle of small) {
    const periods = periodsOf(puzzle);
    const patterns = quietPatterns(puzzle);
    const sums = new Map([[`${periods.map(() => 0)}`, periods.map(() => 0)]]);
    for (const counts of sums.values()) {
      for (const pattern of patterns) {
        const next = counts.map((count, press) => (count + pattern[press]) % periods[press]);
        sums.set(`${next}`, next);
      }
    }
    const quiet = outcomes(puzzle).filter(({ cells }) => `${cells}` === `${puzzle.cells}`);
    expect([...sums.keys()].sort()).toEqual(quiet.map(({ counts }) => `${counts}`).sort());
    if (puzzle.buttons)
      expect(analyze(puzzle).quietFactors.reduce((a, b) => a * b, 1)).toBe(quiet.length);
  }
});

describe('unique', () => {
  const isUnique = (puzzle) => {
    const [first, second] = winningSets(puzzle);
    return sum(first) > 0 && (!second || sum(second) > sum(first));
  };

  it('deals a board with one shortest set of presses, in its par if one is asked for', () => {
    for (const puzzle of small.filter((each) => bruteForce(each) && isUnique(each))) {
      const options = { ...puzzle, cells: undefined, unique: true, seed: 1 };
      expect(isUnique(create(options))).toBe(true);
      const dealt = create({ ...options, par: bruteForce(puzzle) });
      expect([isUnique(dealt), bruteForce(dealt)]).toEqual([true, bruteForce(puzzle)]);
    }
  });

  it.each([{ preset: 'classic', par: 12 }, { preset: 'litOnly' }, { rows: 19, cols: 19 }])(
    'deals %j',
    (options) => {
      const puzzle = create({ ...options, unique: true, seed: 1 });
      const [first, second] = solutions({ ...puzzle, litOnly: false }, { limit: 2 }).moves;
      expect(first.length).toBeLessThan(second.length);
      expect(solve(puzzle).moves).toHaveLength(first.length);
    },
  );

  it('is refused where every board has two', () => {
    expect(() => create({ buttons: [[0], [0]], goal: 'off', unique: true })).toThrow(
      coded('impossible'),
    );
  });
});

describe('repairs', () => {
  it.each([false, true])('lists every repair of the fewest cells, with litOnly %s', (litOnly) => {
    for (const puzzle of mixedPuzzles(300, litOnly, 60)) {
      const listed = repairs(puzzle, { limit: 1000 });
      if (bruteForce(puzzle) !== undefined) {
        expect(listed).toEqual([]);
        continue;
      }
      if (litOnly && !listed.length) continue;
      const all = allBelow(puzzle.cells.map((_, cell) => statesOf(puzzle, cell)))
        .map((cells) => cells.map((state, cell) => ({ cell, state })))
        .map((list) => list.filter(({ cell, state }) => state !== puzzle.cells[cell]))
        .filter((list) => list.length <= listed[0].length)
        .filter((list) => !list.some(({ cell }) => puzzle.holes.includes(cell)))
        .filter((list) => bruteForce(repaired(puzzle, list)) !== undefined);
      const spell = (lists) => lists.map((list) => JSON.stringify(list)).sort();
      if (litOnly) expect(spell(all)).toEqual(expect.arrayContaining(spell(listed)));
      else expect(spell(listed)).toEqual(spell(all));
    }
  });

  it('has the real slip among its suspects on classic', () => {
    const puzzle = create({ preset: 'classic', seed: 1 });
    const wrong = repaired(puzzle, [{ cell: 0, state: 1 - puzzle.cells[0] }]);
    expect(repairs(wrong).map(([{ cell }]) => cell)).toEqual([0, 4, 20, 24]);
  });
});

it('has a quiet pattern for each quiet factor, where a press does nothing too', () => {
  const idle = create({ effects: [[]], cells: [1] });
  expect([analyze(idle).quietFactors, quietPatterns(idle)]).toEqual([[2], [[1]]]);
  for (const puzzle of small)
    expect(quietPatterns(puzzle)).toHaveLength(analyze(puzzle).quietFactors.length);
});
