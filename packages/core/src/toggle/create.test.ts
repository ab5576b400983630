import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { create, isHole, play, PRESETS, rules, solve, status, touched } from '.';
import { range } from '../base/grid';
import { coded } from '../testing/errors';
import { bruteForce, mixedPuzzles, smallPuzzles, wins } from './testing/brute';

const reach = (options, cell) => [...touched(create(options), cell)].sort((a, b) => a - b);
const shortest = (puzzle) => solve(puzzle, { timeMs: Infinity }).moves.length;

describe('a press', () => {
  it.each([
    ['plus', 12, [7, 11, 12, 13, 17]],
    ['x', 12, [6, 8, 12, 16, 18]],
    ['square', 0, [0, 1, 5, 6]],
    ['knight', 12, [1, 3, 5, 9, 12, 15, 19, 21, 23]],
    ['lines', 7, [2, 5, 6, 7, 8, 9, 12, 17, 22]],
    ['hex', 12, [6, 7, 11, 12, 13, 16, 17]],
    ['hex', 7, [2, 3, 6, 7, 8, 12, 13]],
    [[[0, 2]], 0, [2]],
  ])('of %j at %i touches %j', (pattern, cell, cells) => {
    expect(reach({ rows: 5, cols: 5, pattern }, cell)).toEqual(cells);
  });

  it('touches a cell once on a small wrapped board, and reaches across a hole', () => {
    expect(reach({ rows: 2, cols: 2, wrap: true }, 0)).toEqual([0, 1, 2]);
    expect(reach({ rows: 1, cols: 3, pattern: 'lines', holes: [1], goal: 'off' }, 0)).toEqual([
      0, 2,
    ]);
  });

  it('advances round the states, and leaves the old board alone', () => {
    const puzzle = create({ rows: 1, cols: 3, states: 3, cells: [2, 1, 0] });
    expect(play(puzzle, 0).cells).toEqual([0, 2, 0]);
    expect(puzzle.cells).toEqual([2, 1, 0]);
  });

  it('is refused on a hole, on an unlit cell under litOnly, and after the win', () => {
    const puzzle = create({ rows: 1, cols: 4, holes: [3], litOnly: true, cells: [1, 1, 0, 0] });
    expect(play(puzzle, 3)).toBe(puzzle);
    expect(play(puzzle, 2)).toBe(puzzle);
    const won = create({ cells: Array(9).fill(1) });
    expect(play(won, 0)).toBe(won);
    for (const cell of [-1, 9, 0.5, '1'])
      expect(() => play(won, cell)).toThrow(coded('invalid-move'));
  });
});

it.each([
  ['same', [0, 2, 2], 'won'],
  ['same', [0, 2, 1], 'playing'],
  ['on', [0, 1, 1], 'won'],
  ['on', [0, 2, 2], 'playing'],
  ['off', [2, 0, 0], 'won'],
  [[1, 2, 0], [2, 2, 0], 'won'],
  [[1, 2, 0], [1, 0, 0], 'playing'],
])('judges the goal %j on %j, after a hole, as %s', (goal, cells, expected) => {
  expect(status(create({ rows: 1, cols: 3, states: 3, holes: [0], goal, cells }))).toBe(expected);
});

describe('presets', () => {
  it.each(PRESETS)('%s survives JSON, revive and create', (preset) => {
    const puzzle = create({ preset, seed: 1 });
    expect(rules.revive(JSON.parse(JSON.stringify(puzzle)))).toStrictEqual(puzzle);
    expect(create(puzzle)).toStrictEqual(puzzle);
  });

  it('folds the cube so that each cell has four neighbours, and three meet at 8 corners', () => {
    const cube = create({ preset: 'cube' });
    const cells = range(108).filter((cell) => !isHole(cube, cell));
    const around = (cell) => touched(cube, cell).filter((other) => other !== cell);
    expect(cells.map((cell) => around(cell).length)).toEqual(Array(54).fill(4));
    const inTriangle = (cell) =>
      around(cell).some((other) => around(other).some((third) => around(cell).includes(third)));
    expect(cells.filter(inTriangle)).toHaveLength(24);
  });

  it('gives way to options that are not undefined', () => {
    expect(create({ preset: 'classic', rows: 6, cols: undefined })).toMatchObject({
      rows: 6,
      cols: 5,
    });
    expect(reach({ preset: 'merlin' }, 1)).toEqual([0, 1, 2]);
    expect(reach({ preset: 'merlin', pattern: 'plus' }, 1)).toEqual([0, 1, 2, 4]);
  });
});

it.each([
  [null, 'invalid-option', /options/],
  [{ preset: 'toString' }, 'invalid-option', /preset/],
  [{ preset: 'cube', rows: 4 }, 'invalid-option', /rows of cube/],
  [{ rows: 0 }, 'invalid-option', /rows/],
  [{ states: 17 }, 'invalid-option', /states/],
  [{ pattern: 'star' }, 'invalid-option', /pattern/],
  [{ pattern: [[1]] }, 'invalid-option', /step/],
  [{ pattern: 'hex', wrap: true }, 'invalid-option', /even/],
  [{ holes: [9] }, 'invalid-option', /holes/],
  [{ holes: range(9) }, 'invalid-option', /holes/],
  [{ rows: 3, cols: 3, effects: [[0]] }, 'invalid-option', /effects/],
  [{ goal: [1] }, 'invalid-option', /goal/],
  [{ cells: Array(9).fill(2) }, 'invalid-option', /cells/],
  [{ par: 0 }, 'invalid-option', /par/],
  [{ par: 1, cells: Array(9).fill(1) }, 'invalid-option', /par/],
  [{ rows: 1001, cols: 1000 }, 'too-large', /1000000/],
  [{ rows: 51, cols: 50, pattern: 'lines' }, 'too-large', /2500/],
  [{ rows: 51, cols: 50, effects: [] }, 'too-large', /2500/],
  [{ rows: 51, cols: 50, pattern: [[0, 4]] }, 'too-large', /2500/],
  [{ rows: 1, cols: 1 }, 'impossible', /no board/],
  [{ preset: 'litOnly', goal: 'on' }, 'impossible', /no board/],
  [{ preset: 'classic', par: 16 }, 'impossible', /No board has par 16.*15/],
  [{ par: 7 }, 'impossible', /No board has par 7.*6/],
  [{ preset: 'cube', par: 31 }, 'impossible', /No board has par 31.*30/],
  [{ rows: 1000, cols: 1000, par: 2e6 }, 'impossible', /No board has par.*1000000/],
  [{ preset: 'tricolor', par: 25 }, 'impossible', /par 25 was found.*24/],
  [{ preset: 'litOnly', par: 21, seed: 1 }, 'impossible', /par 21 was found/],
  [{ rows: 300, cols: 300, pattern: [], par: 1 }, 'impossible', /No board has par 1/],
])('refuses %j', (options, code, cause) => {
  expect(() => create(options)).toThrow(coded(code, cause));
});

it('never deals when it revives', () => {
  expect(() => rules.revive({ ...create(), cells: undefined })).toThrow(
    coded('invalid-option', /cells/),
  );
});

describe('a deal', () => {
  it('is uniform over the solvable boards that are not won', () => {
    const counts = new Map();
    for (const seed of range(6000)) {
      const key = `${create({ rows: 2, cols: 3, holes: [5], seed }).cells}`;
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    const wanted = range(32)
      .map((bits) => range(6).map((at) => (bits >> at) & 1))
      .filter((cells) => bruteForce(create({ rows: 2, cols: 3, holes: [5], cells })) > 0);
    expect([...counts.keys()].sort()).toEqual(wanted.map(String).sort());
    const mean = 6000 / wanted.length;
    for (const count of counts.values())
      expect(Math.abs(count - mean)).toBeLessThan(4 * Math.sqrt(mean));
  });

  it.each([false, true])('can be solved, in its par, on any rules, with litOnly %s', (litOnly) => {
    const check = (puzzle, seed) => {
      const options = { ...puzzle, cells: undefined, seed };
      const par = bruteForce(puzzle);
      if (!par) return;
      expect(bruteForce(create(options))).toBeGreaterThan(0);
      expect(bruteForce(create({ ...options, par }))).toBe(par);
    };
    fc.assert(fc.property(smallPuzzles(600, litOnly), fc.nat(), check), { numRuns: 200 });
    mixedPuzzles(200, litOnly).forEach(check);
  });

  it('is never a won board that no lit press leads to', () => {
    for (const par of range(4)) {
      for (const seed of range(10)) {
        const puzzle = create({ rows: 2, cols: 2, litOnly: true, par: par + 1, seed });
        expect(bruteForce(puzzle)).toBe(par + 1);
      }
    }
  });

  it.each(
    Object.entries({
      classic: 15,
      litOnly: 18,
      tricolor: 24,
      mini: 16,
      merlin: 9,
      deluxe: 36,
      knight: 25,
      lines: 81,
      cube: 30,
      hex: 19,
    }),
  )('has every par of %s up to %i', (preset, highest) => {
    for (let par = 1; par <= highest; par++) {
      expect(shortest(create({ preset, par, seed: par }))).toBe(par);
    }
  });

  it.each([
    { rows: 39, cols: 39, par: 550 },
    { rows: 7, cols: 2, states: 12, pattern: 'square', par: 16 },
    { rows: 25, cols: 25, pattern: 'lines', par: 5 },
    { rows: 19, cols: 19, par: 120 },
    { rows: 30, cols: 30, par: 300 },
    { rows: 39, cols: 39, par: 150 },
    { rows: 39, cols: 39, par: 200, goal: 'off' },
    { rows: 100, cols: 100, par: 1000 },
    { rows: 20, cols: 20, par: 100, states: 5 },
  ])('has the par of %j', (options) => {
    const puzzle = create({ ...options, seed: 1 });
    const { moves, optimal } = solve(puzzle, { timeMs: Infinity });
    expect([moves.length, optimal, wins(puzzle, moves)]).toEqual([options.par, true, true]);
  });
});
