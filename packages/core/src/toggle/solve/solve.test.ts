import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyze, create, hint, play, solutions, solve, status } from '..';
import { range, SIDES } from '../../base/grid';
import { createRandom } from '../../base/random';
import { coded } from '../../testing/errors';
import { outsideData } from '../../testing/outside';
import {
  bruteForce,
  expectInvariant,
  mixedPuzzles,
  repaired,
  smallPuzzles,
  wins,
} from '../testing/brute';

const published = outsideData('toggle-published.json');
const NO_LIMIT = { timeMs: Infinity };
const board = (size, options) =>
  create({ rows: size, cols: size, goal: 'off', cells: Array(size * size).fill(1), ...options });

function expectLikeBruteForce(puzzle) {
  const solution = solve(puzzle, NO_LIMIT);
  const shortest = bruteForce(puzzle);
  expect(solution.solvable).toBe(shortest !== undefined);
  if (solution.solvable) {
    expect([solution.moves.length, solution.optimal]).toEqual([shortest, true]);
    expect(wins(puzzle, solution.moves)).toBe(true);
    const quick = solve(puzzle, { ...NO_LIMIT, minimize: false });
    expect(wins(puzzle, quick.moves)).toBe(true);
    if (quick.optimal) expect(quick.moves.length).toBe(shortest);
    return;
  }
  const { proof, repair } = solution;
  for (const invariant of proof.invariants ?? []) expectInvariant(puzzle, invariant);
  if (proof.type === 'invariant') {
    expect(proof.invariants).toHaveLength(puzzle.goal === 'same' ? puzzle.states : 1);
  }
  if (repair.length || !puzzle.litOnly) expect(bruteForce(repaired(puzzle, repair))).toBeDefined();
}

describe('against breadth-first search', () => {
  it('solves all 512 default boards', () => {
    const boards = range(512).map((bits) =>
      create({ cells: range(9).map((at) => (bits >> at) & 1) }),
    );
    const distances = new Map(boards.map((puzzle) => [`${puzzle.cells}`, Infinity]));
    // A press undoes itself, so distances can be spread out from the won boards.
    const queue = boards.filter((puzzle) => status(puzzle) === 'won').map(({ cells }) => cells);
    for (const cells of queue) distances.set(`${cells}`, 0);
    for (const cells of queue) {
      for (const cell of range(9)) {
        const unwinnable = cells.map((state) => 1 - state);
        const next = play(create({ cells, goal: unwinnable }), cell).cells;
        if (distances.get(`${next}`) < Infinity) continue;
        distances.set(`${next}`, distances.get(`${cells}`) + 1);
        queue.push(next);
      }
    }
    for (const puzzle of boards) {
      const { moves, optimal } = solve(puzzle, NO_LIMIT);
      expect([moves.length, optimal]).toEqual([distances.get(`${puzzle.cells}`), true]);
      expect(wins(puzzle, moves)).toBe(true);
    }
  });

  it.each([false, true])('agrees on random small rules, with litOnly %s', (litOnly) => {
    fc.assert(fc.property(smallPuzzles(1300, litOnly), expectLikeBruteForce), { numRuns: 300 });
  });

  it.each([
    [false, 2000],
    [true, 500],
  ])(
    'agrees on buttons, amounts, mixed states and open goals, with litOnly %s',
    (litOnly, count) => {
      mixedPuzzles(count, litOnly).forEach(expectLikeBruteForce);
    },
  );
});

describe.skipIf(!published)('published tables', () => {
  it('has the nullity of every square board and torus', () => {
    const nullities = ({ values }, wrap) =>
      values.map((_, at) => analyze(board(at + 1, { wrap })).nullity);
    expect(nullities(published.nullity, false)).toEqual(published.nullity.values);
    expect(nullities(published.torusNullity, true)).toEqual(published.torusNullity.values);
  });

  it('clears every all-on board in the fewest presses', () => {
    published.allOnMinimum.values.forEach((fewest, at) => {
      const { moves, optimal } = solve(board(at + 1), NO_LIMIT);
      expect([at + 1, moves.length, optimal]).toEqual([at + 1, fewest, true]);
      expect(wins(board(at + 1), moves)).toBe(true);
    });
  });

  it('finds classic boards by par in the published shares', () => {
    const sample = 4000;
    const counts = Array(16).fill(0);
    for (const seed of range(sample))
      counts[solve(create({ preset: 'classic', seed })).moves.length]++;
    published.classicByPar.values.forEach((boards, par) => {
      const expected = (boards / 2 ** 23) * sample;
      expect(Math.abs(counts[par] - expected)).toBeLessThan(4 * Math.sqrt(expected) + 1);
    });
  });
});

describe('larger boards', () => {
  it.each([
    { rows: 100, cols: 100 },
    { rows: 7, cols: 300, states: 6 },
    { rows: 200, cols: 3, pattern: 'square', states: 4 },
    { rows: 40, cols: 40, pattern: 'knight', states: 16 },
    { rows: 24, cols: 30, pattern: 'hex', wrap: true, states: 3 },
    { rows: 20, cols: 20, pattern: 'lines', states: 12 },
    { rows: 60, cols: 60, holes: range(500).map((at) => (at * at * 31 + at) % 3600) },
  ])('solves board %#, of $rows×$cols', (options) => {
    const puzzle = create({ ...options, seed: 1 });
    let time = 0;
    expect(wins(puzzle, solve(puzzle, { timeMs: 30, now: () => time++ }).moves)).toBe(true);
  });

  it.each([
    { rows: 25, cols: 25 },
    { rows: 30, cols: 30, goal: 'on' },
    { rows: 8, cols: 70, states: 3 },
    { rows: 70, cols: 9, states: 4, goal: 'off' },
    { rows: 23, cols: 24, states: 6, goal: range(23 * 24).map((cell) => cell % 5) },
    { rows: 1, cols: 600, states: 16 },
  ])('solves plain board %# as it does with the same steps listed', (options) => {
    const pattern = [[0, 0], ...SIDES];
    for (const seed of range(3)) {
      const puzzle = create({ ...options, seed });
      const quick = solve(puzzle, { minimize: false });
      const { length } = solve(create({ ...puzzle, pattern }), NO_LIMIT).moves;
      expect([wins(puzzle, quick.moves), solve(puzzle, NO_LIMIT).moves.length]).toEqual([
        true,
        length,
      ]);
      expect(quick.optimal).toBe(analyze(puzzle).nullity === 0);
    }
  });

  it('proves the shortest on 19×19 with four states, and hints it', () => {
    const puzzle = create({ rows: 19, cols: 19, states: 4, goal: 'off', seed: 1 });
    const { moves, optimal } = solve(puzzle, NO_LIMIT);
    expect([optimal, wins(puzzle, moves)]).toEqual([true, true]);
    expect(hint(puzzle)).toMatchObject({ remaining: moves.length, optimal: true });
  });

  it('proves the shortest among 2⁴⁸, and the same for the board turned round', () => {
    const puzzle = create({
      rows: 30,
      cols: 30,
      pattern: 'knight',
      wrap: true,
      goal: 'off',
      seed: 1,
    });
    const turned = create({ ...puzzle, cells: [...puzzle.cells].reverse() });
    const { moves, optimal } = solve(puzzle, NO_LIMIT);
    expect([analyze(puzzle).nullity, optimal, wins(puzzle, moves)]).toEqual([48, true, true]);
    expect(solve(turned, NO_LIMIT).moves).toHaveLength(moves.length);
    // A hint leaves out a search of this size.
    expect(hint(puzzle).optimal).toBe(false);
  });

  it('gives up on a first solution within ten seconds by the clock', () => {
    const puzzle = create({ rows: 3, cols: 3333, pattern: 'knight', states: 12, seed: 1 });
    let time = 0;
    expect(() => solve(puzzle, { timeMs: 100, now: () => (time += 50) })).toThrow(
      coded('too-tangled'),
    );
    expect(Math.ceil(time / 1000)).toBe(10);
  });

  it('gives its best so far when time runs out, and tells of each better one', () => {
    const puzzle = create({ rows: 79, cols: 79, seed: 1 });
    const heard = [];
    let time = 0;
    const onProgress = ({ moves }) => heard.push(moves.length);
    const { moves, optimal } = solve(puzzle, { timeMs: 1000, now: () => time++, onProgress });
    expect(optimal).toBe(false);
    expect(time).toBeLessThan(1010);
    expect(heard.length).toBeGreaterThan(1);
    expect(heard).toEqual([...new Set(heard)].sort((a, b) => b - a));
    expect(heard.at(-1)).toBe(moves.length);
    expect(wins(puzzle, moves)).toBe(true);
    expect(wins(puzzle, solve(puzzle, { timeMs: 0 }).moves)).toBe(true);
  });

  it('finishes the first solution of a long elimination, however short the time', () => {
    const holes = range(300 * 300).filter((cell) => (cell * cell + 7 * cell) % 97 < 8);
    const puzzle = create({ rows: 300, cols: 300, states: 5, holes, seed: 1 });
    // A clock that stands still, so that a busy machine cannot use up the first solution's ten seconds.
    expect(solve(puzzle, { timeMs: 0, now: () => 0 }).solvable).toBe(true);
  });

  it('proves a short solution among 2⁶⁴', () => {
    const presses = range(40).map((at) => at * 151);
    const puzzle = presses.reduce(play, board(79));
    const near = create({ ...puzzle, goal: 'same' });
    expect(solve(near, NO_LIMIT)).toEqual({ solvable: true, moves: presses, optimal: true });
  });

  it('refuses rules that leave too much to work out at once', () => {
    const puzzle = board(300, { goal: range(90_000).map((cell) => (cell % 3 ? null : 0)) });
    expect(() => solve(puzzle)).toThrow(coded('too-tangled', /presses to work out/));
  });
});

describe('an unsolvable board', () => {
  it('gets the fewest changes', () => {
    const puzzles = smallPuzzles(600, false).filter((puzzle) => !solve(puzzle).solvable);
    const check = (puzzle) => {
      const { states, cells } = puzzle;
      const { length } = solve(puzzle).repair;
      for (const number of range(states ** cells.length)) {
        const other = cells.map((_, cell) => Math.floor(number / states ** cell) % states);
        if (other.filter((state, cell) => state !== cells[cell]).length >= length) continue;
        expect(solve(create({ ...puzzle, cells: other })).solvable).toBe(false);
      }
    };
    fc.assert(fc.property(puzzles, check), { numRuns: 60 });
  });

  it.each([1, 2])('has %i slips found on a large board', (slips) => {
    const puzzle = create({ rows: 30, cols: 30, goal: 'off', seed: slips });
    const random = createRandom(slips);
    const cells = [...puzzle.cells];
    for (let slip = 0; slip < slips; slip++) cells[random.below(900)] ^= 1;
    const wrong = create({ ...puzzle, cells });
    const { proof, repair } = solve(wrong, NO_LIMIT);
    expectInvariant(wrong, proof.invariants[0]);
    expect(repair).toHaveLength(slips);
    expect(solve(repaired(wrong, repair), NO_LIMIT).solvable).toBe(true);
  });
});

it('finds a single slip where the invariants are too many to list', () => {
  const puzzle = create({ rows: 383, cols: 383, seed: 1 });
  const wrong = repaired(puzzle, [{ cell: 70_002, state: 1 - puzzle.cells[70_002] }]);
  const { repair } = solve(wrong, NO_LIMIT);
  expect(repair).toHaveLength(1);
  expect(solve(repaired(wrong, repair), { minimize: false }).solvable).toBe(true);
});

describe('analyze', () => {
  it.each(
    Object.entries({
      classic: 2,
      mini: 0,
      tricolor: 3,
      deluxe: 0,
      knight: 0,
      merlin: 0,
      cube: 6,
      hex: 4,
    }),
  )('gives %s nullity %i', (preset, nullity) => {
    expect(analyze(create({ preset })).nullity).toBe(nullity);
  });

  it('counts quiet press sets where the number of states is not prime', () => {
    const count = (states) =>
      analyze(create({ preset: 'classic', states })).quietFactors.reduce((a, b) => a * b);
    expect(count(6)).toBe(count(2) * count(3));
    expect(analyze(create({ preset: 'classic', states: 6 })).nullity).toBe(3);
  });
});

it('refuses bad options', () => {
  expect(() => solve(create(), null)).toThrow(coded('invalid-option', /options/));
  expect(() => solve(create(), { timeMs: -1 })).toThrow(coded('invalid-option', /timeMs/));
  expect(() => solve(create(), { minimize: 'no' })).toThrow(coded('invalid-option', /minimize/));
});

it('gives the fewest runs among the shortest solutions', () => {
  const counted = (moves) => new Set(moves).size;
  for (const puzzle of mixedPuzzles(300, false)) {
    const { moves } = solve(puzzle, { timeMs: Infinity });
    if (!moves || puzzle.goal.includes(null)) continue;
    const rivals = solutions(puzzle, { limit: 200, timeMs: Infinity }).moves;
    const shortest = rivals.filter(({ length }) => length === moves.length);
    expect(counted(moves)).toBeLessThanOrEqual(Math.min(...shortest.map(counted)));
  }
});
