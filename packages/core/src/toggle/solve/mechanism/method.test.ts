import { expect, it } from 'vitest';
import {
  analyze,
  create,
  hint,
  matrix,
  play,
  quietPatterns,
  repairs,
  solutions,
  solve,
} from '../..';
import { range } from '../../../base/grid';
import { inTime, paceFor, UNHURRIED } from '../../../base/pace';
import { createRandom } from '../../../base/random';
import { coded } from '../../../testing/errors';
import { outsideData } from '../../../testing/outside';
import { repaired, wins } from '../../testing/brute';
import {
  BLOCKS,
  countRuns,
  hanoi,
  JUGS,
  mechanisms,
  plainSearch,
  PLATES,
} from '../../testing/mechanisms';
import { Machine } from '../ordered/machine';
import { search } from '../ordered/search';
import { byCounting } from './counting';
import { byAlgebra, byDetours } from './turning';

const UNTIMED = { timeMs: Infinity };
const COUNTERS = {
  states: 21,
  ends: 'stop',
  buttons: [[0, 1], [1, 2], [0, 2], [0]],
  cells: [0, 0, 0],
};

function expectShortest(options, length) {
  const puzzle = create(options);
  const { moves, optimal } = solve(puzzle, UNTIMED);
  expect([moves.length, optimal, wins(puzzle, moves)]).toEqual([length, true, true]);
  return moves;
}

it.each([
  ['plates', { ...PLATES, cells: [0, 6] }, 9],
  ['jugs', { ...JUGS, cells: [0, 0] }, 6],
  ['blocks', { ...BLOCKS, cells: [1, 0, 1, 0, 1, 0] }, 6],
  ['counters', { ...COUNTERS, goal: [20, 17, 9] }, 23],
  ['a tower of 8 rings', { ...hanoi(8), cells: range(8).map(() => 0) }, 255],
])('knows the shortest solution of %s', (_, options, length) => {
  expectShortest(options, length);
});

const locks = outsideData('locks.json')?.locks;

it.skipIf(!locks)('opens real locks the shortest way, in few runs', () => {
  const runs = locks.map(({ start, presses, shortest }) => {
    const goal = start.map(() => 3);
    return countRuns(expectShortest({ ...PLATES, effects: presses, cells: start, goal }, shortest));
  });
  expect(runs.reduce((sum, each) => sum + each) / runs.length).toBeLessThan(9);
});

it('agrees with a plain search on the length and the runs', () => {
  for (const { options, puzzle } of mechanisms(3000, 'solver')) {
    const known = plainSearch(options);
    const { solvable, moves, optimal, repair } = solve(puzzle, UNTIMED);
    const found = moves && {
      length: moves.length,
      runs: countRuns(moves),
      optimal,
      wins: wins(puzzle, moves),
    };
    expect(
      { solvable, found, remaining: hint(puzzle)?.remaining },
      JSON.stringify(options),
    ).toEqual({
      solvable: !!known,
      found: known && { length: known.length, runs: known.runs, optimal: true, wins: true },
      remaining: known?.length || undefined,
    });
    if (repair?.length) expect(plainSearch(options, repaired(puzzle, repair).cells)).toBeDefined();
  }
}, 120_000);

it('agrees with it by each method alone, also by those that only large rules are given', () => {
  const answered = { search: 0, counting: 0, algebra: 0, detours: 0, fromGoal: 0 };
  for (const { options, puzzle } of [
    ...mechanisms(1500, 'methods'),
    ...mechanisms(150, 'larger', 20_000),
  ]) {
    const known = plainSearch(options);
    if (known?.length === 0) continue;
    const machine = new Machine(puzzle);
    const onlyAdds = machine.moves.every(
      ({ repeat, cycles, set }) => !repeat && !cycles.length && !set.length,
    );
    const turns = onlyAdds && !puzzle.ends;
    const findings = {
      search: search(machine, puzzle.cells, UNHURRIED),
      counting:
        onlyAdds && inTime(() => byCounting(machine, puzzle.cells, 'fewest', paceFor(100_000))),
      algebra: turns && byAlgebra(puzzle, machine, UNHURRIED),
      detours: turns && byDetours(puzzle, machine, UNHURRIED),
    };
    for (const [name, finding] of Object.entries(findings).filter(([, each]) => each)) {
      answered[name]++;
      const message = `${name} ${JSON.stringify(options)}`;
      expect(finding.moves?.length, message).toBe(known?.length);
      if (known) expect(wins(puzzle, finding.moves), message).toBe(true);
    }
    if (known && findings.counting)
      expect(findings.counting.isUnique(UNHURRIED)).toBe(findings.search.isUnique(UNHURRIED));
    if (findings.search.proof?.fromGoal) answered.fromGoal++;
  }
  for (const [name, count] of Object.entries(answered)) expect(count, name).toBeGreaterThan(0);
}, 120_000);

it('finds the fewest runs from both ends', () => {
  const { below } = createRandom('both ends');
  const cells = range(7);
  for (let tries = 0; tries < 12; tries++) {
    const left = range(7);
    const options = {
      states: cells.map(() => 7),
      ends: cells.map(() => 'wrap'),
      reversible: tries % 2 > 0,
      buttons: [
        [0, 1, 2, 3],
        [3, 4, 5],
        [5, 6, 0, 2],
        [1, 6],
      ].map((cycle) => ({ cycles: [cycle] })),
      forbidden: [[6, 5, null, null, null, null, null]],
      goal: [cells],
      cells: cells.map(() => left.splice(below(left.length), 1)[0]),
    };
    const { length, runs } = plainSearch(options);
    expect(countRuns(expectShortest(options, length))).toBe(runs);
  }
}, 60_000);

it('solves what no search of every board could', () => {
  const plates = range(14);
  const effects = plates.map((plate) => (plate < 13 ? [plate, [plate + 1, -1]] : [plate]));
  // Plate i is pressed backwards i + 1 times.
  expectShortest(
    { ...PLATES, effects, cells: plates.map(() => 4), goal: plates.map(() => 3) },
    105,
  );
  expectShortest({ ...COUNTERS, states: 1000, goal: [999, 850, 450] }, 1150);
  const dials = {
    states: 10,
    reversible: true,
    effects: plates.map((dial) => [dial]),
    goal: 'off',
  };
  expectShortest({ ...dials, cells: plates.map((dial) => (dial % 2 ? 7 : 4)) }, 49);
});

it('proves a grid whose presses go both ways', () => {
  const puzzle = create({ preset: 'tricolor', reversible: true, par: 12, seed: 1 });
  expectShortest(puzzle, 12);
});

it('solves lit-only alike where it is written as conditions', () => {
  const lit = create({ preset: 'litOnly', par: 9, seed: 2 });
  const effects = matrix(lit).map((row, cell) => ({
    when: [[cell, [1]]],
    add: range(25).filter((other) => row[other]),
  }));
  expectShortest({ ...lit, litOnly: false, effects }, 9);
});

it.each([
  [{ ...COUNTERS, goal: [1, 20, 1] }, { type: 'totals' }],
  [{ ...BLOCKS, cells: [1, 1, 1, 1, 0, 0] }, { type: 'pieces' }],
  [
    { ...JUGS, buttons: JUGS.buttons.slice(4), cells: [3, 0] },
    { type: 'exhausted', boards: 2 },
  ],
  [
    {
      rows: 5,
      cols: 5,
      reversible: true,
      goal: 'off',
      cells: range(25).map((cell) => Number(!cell)),
    },
    { type: 'invariant' },
  ],
])('proves that there is no solution, and lists repairs: %#', (options, proof) => {
  const puzzle = create(options);
  expect(solve(puzzle, UNTIMED)).toMatchObject({ solvable: false, proof });
  const all = repairs(puzzle, UNTIMED);
  expect(all.length).toBeGreaterThan(0);
  for (const repair of all) expect(solve(repaired(puzzle, repair), UNTIMED).solvable).toBe(true);
});

it('says that it does not know when its time is up', () => {
  let clock = 0;
  const tower = create({ ...hanoi(16), cells: range(16).map(() => 0) });
  expect(solve(tower, { timeMs: 5, now: () => clock++ })).toEqual({ solvable: null });
});

it('leads to a win by hints', () => {
  let puzzle = create({ ...JUGS, cells: [0, 0] });
  for (let remaining = 6; remaining; remaining--) {
    expect(hint(puzzle)).toMatchObject({ remaining, optimal: true });
    puzzle = play(puzzle, hint(puzzle).move);
  }
  expect(puzzle.cells[1]).toBe(4);
});

it('refuses by name the questions that mean nothing', () => {
  const [plates, blocks] = [PLATES, BLOCKS].map((options) => create({ ...options, seed: 1 }));
  expect(matrix(plates)).toEqual([
    [1, 1],
    [0, 1],
    [-1, -1],
    [0, -1],
  ]);
  expect(() => matrix(blocks)).toThrow(coded('invalid-option', /matrix.*cycles/));
  for (const question of [analyze, quietPatterns, solutions]) {
    expect(() => question(plates)).toThrow(coded('invalid-option', /ends.*reversible/));
  }
  const either = create({
    effects: [[0], [1]],
    goal: [
      [0, 1],
      [1, 0],
    ],
    cells: [0, 0],
  });
  expect(analyze(either).nullity).toBe(0);
  expect(() => solutions(either)).toThrow(coded('invalid-option', /several goals/));
});
