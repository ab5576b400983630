import { create, encode, play, solve, status, touched } from '@lights/core';
import { range } from '@lights/core/internal';
import { expect, test, vi } from 'vitest';
import { findDoubtfulPresses } from './answer/doubts';
import { findPlan, madeAfterTick, stepsOf } from './answer/plan';
import { drawGoal, setStates, setStatesOf } from '../editor/rules/edits';
import { resize, setCount, setLayout, toggleSpot } from '../editor/rules/shape';
import { readSheet, sheetOf, writeSheet } from '../editor/sheet';
import { openQuestion } from '../editor/steps/questions';
import { takeBoard, underRulesOf } from './takeBoard';
import { readText } from './text/questions';
import {
  canCopyPress,
  copyPress,
  recordStep,
  setWiring,
  toggleStep,
  turnsOf,
} from '../editor/rules/wiring';

vi.mock('@lights/react', async (original) => ({
  ...(await original()),
  solveToggle: async (puzzle) => solve(puzzle),
}));

const board = create({ rows: 2, cols: 3, goal: [1, 0, 0, 0, 1, 0], cells: [1, 0, 1, 0, 1, 0] });
const blankRow = (count, more) =>
  create({
    rows: 1,
    cols: count,
    states: 4,
    cells: Array(count).fill(0),
    effects: range(count).map(() => []),
    ...more,
  });

test('a resize keeps lights, holes, the picture and recorded presses in their places', () => {
  const effects = [[0, [4, -1]], [1, 2], [2], [], [4, 5], [5]];
  expect(resize(create({ ...board, holes: [3], effects }), 3, 2)).toMatchObject({
    cells: [1, 0, 0, 1, 0, 0],
    goal: [1, 0, 0, 1, 0, 0],
    holes: [2],
    effects: [[0, [3, -1]], [1], [], [3], [], []],
  });
});

test('row, ring and free layout keep the recording, and a thing taken away leaves it', () => {
  const row = blankRow(3, { effects: [[0, 2], [1], [1, 2]], goal: [1, null, 2] });
  const ring = setCount(setLayout(row, 'ring'), 4);
  expect(ring).toMatchObject({ positions: 'ring', goal: [1, null, 2, 0] });
  expect(toggleSpot(setLayout(ring, 'free'), 1)).toMatchObject({
    effects: [[0, 1], [1], []],
    positions: [
      [0, 0],
      [2, 0],
      [3, 0],
    ],
  });
});

test('fewer states bring the board and the picture within them', () => {
  const three = create({ rows: 1, cols: 3, states: 3, cells: [0, 1, 2], goal: [2, 2, 0] });
  expect(setStates(drawGoal(three, [null, 2, 0]), 2)).toMatchObject({
    cells: [0, 1, 1],
    goal: [null, 1, 0],
  });
  expect(setStatesOf(blankRow(2), 1, 3)).toMatchObject({ states: [4, 3], goal: 'off' });
});

test('a drawing starts from the pattern in use, and a recording from nothing', () => {
  const drawn = setWiring(create({ preset: 'knight', seed: 1 }), 'draw');
  expect(touched(drawn, 0).toSorted((a, b) => a - b)).toEqual([0, 7, 11]);
  expect(touched(toggleStep(drawn, [0, 0]), 0)).not.toContain(0);
  expect(setWiring(drawn, 'record').effects.flat()).toEqual([]);
});

test('a board too large to record is refused with the limit', () => {
  expect(() => setWiring(create({ rows: 60, cols: 60, seed: 1 }), 'record')).toThrow(/2500/);
});

test('a press is copied to the rest, but not from the end of a row', () => {
  const first = recordStep(blankRow(4), 0, 0, 1);
  expect(canCopyPress(first, 0)).toBe(false);
  const second = recordStep(recordStep(first, 1, 0, -1), 1, 2, 1);
  expect(canCopyPress(second, 1)).toBe(true);
  const copied = copyPress(second, 1);
  expect([0, 2, 3].map((move) => turnsOf(copied, move))).toEqual([
    [[0, 1]],
    [
      [1, -1],
      [3, 1],
    ],
    [[2, -1]],
  ]);
});

test('earlier rules, when asked for, are kept as far as they fit', () => {
  const rules = create({ ...board, pattern: 'x', holes: [3] });
  const typed = (text) => readText(text).board;
  expect(underRulesOf(rules, typed('##.\n..#'))).toEqual({ ...rules, cells: [1, 1, 0, 0, 0, 1] });
  expect(underRulesOf(rules, typed('12\n01'))).toMatchObject({
    pattern: 'x',
    states: 3,
    holes: [],
    goal: 'off',
  });
});

test.each([
  ['100010001', ['3 rows of 3'], { rows: 3, cells: [1, 0, 0, 0, 1, 0, 0, 0, 1] }],
  ['100010001', ['One row of 9'], { rows: 1, cols: 9 }],
  ['1 2 3 4 5\n1 0 1 0 1\n0 1 0 1 0', ['The top line is a heading'], { rows: 2, states: 2 }],
  ['1 2 3 4 5\n1 0 1 0 1\n0 1 0 1 0', ['All of it is the board'], { rows: 3, states: 6 }],
  ['1234\n4321\n1144', ['1 to 4'], { states: 4, cells: [0, 1, 2, 3, 3, 2, 1, 0, 0, 0, 3, 3] }],
  ['124\n421', ['0 to 4'], { states: 5, cells: [1, 2, 4, 4, 2, 1] }],
  ['1.2\n.2.', ['Gaps in the board', '0 to 2'], { holes: [1, 3, 5] }],
  ['1.2\n.2.', ['Lights that are off'], { holes: [] }],
  ['OO\nOO', ['Lit'], { cells: [1, 1, 1, 1] }],
  [
    '🟥🟦\n🟨🟥',
    ['1 on from off', '2 on from off', 'Off, or solved'],
    { states: 3, cells: [1, 2, 0, 1] },
  ],
  ['🟥🟦🟦🟦🟦🟦🟦🟦🟦', ['3 rows of 3', 'Lit'], { rows: 3, cells: [1, 0, 0, 0, 0, 0, 0, 0, 0] }],
])('%j is settled by the replies %j', (text, replies, expected) => {
  let reading = readText(text);
  for (const label of replies) reading = readText(text, new Map(reading.replies).get(label));
  expect(reading.board).toMatchObject(expected);
});

test('a reading tells the lit sign, the goal and the other lines, and can be swapped', () => {
  const text = 'Level 2\nGoal: all on\nX.X\n.X.';
  const { taken, leftOut, swapped } = readText(text);
  expect(taken).toEqual(['“X” is lit.', 'The goal is all lit.']);
  expect(leftOut).toEqual(['Level 2', 'Goal: all on']);
  expect(readText(text, swapped).board.cells).toEqual([0, 1, 0, 1, 0, 1]);
});

test('a link holds any words, a bare code opens at its answer, and a cut is told', () => {
  const sheet = sheetOf(board, { thing: '像 {number} <b>/?', cellNames: ['', 'Süd'], made: [2] });
  const link = writeSheet(sheet);
  expect(link).toMatch(/^[\w.-]+$/);
  expect(readSheet(link)).toEqual(sheet);
  expect(readSheet(encode(board))).toMatchObject({ puzzle: board, step: 'answer' });
  expect(() => readSheet(link.slice(0, -5))).toThrow(/cut short/);
});

test('an answer goes on from moves that the solver did not pick this time', async () => {
  const sheet = sheetOf(create({ preset: 'classic', par: 3, seed: 1 }));
  const stray = range(25).find((move) => !solve(sheet.puzzle).moves.includes(move));
  const resumed = { ...sheet, made: [stray] };
  const { moves, optimal } = await findPlan(resumed, {});
  expect([status(moves.reduce(play, sheet.puzzle)), optimal]).toEqual(['won', false]);
  expect(stepsOf(resumed, moves).filter(({ done }) => done)).toEqual([
    { move: stray, times: 1, done: true },
  ]);
});

test('a wrongly recorded press is always among those to check, and a right one need not be', async () => {
  const real = create({
    states: 4,
    effects: [
      [0, 2],
      [0, 1, 2],
      [1, 2, 4],
      [2, 3, 4],
      [3, 4],
    ],
    cells: [1, 2, 0, 3, 1],
  });
  const slips = range(25)
    .map((at) => [at % 5, recordStep(real, at % 5, Math.floor(at / 5), 1)])
    .filter(([, slipped]) => solve(slipped).solvable === false);
  expect(slips.length).toBeGreaterThan(0);
  // The clock would only add presses.
  vi.spyOn(performance, 'now').mockReturnValue(0);
  for (const [press, slipped] of slips)
    expect(await findDoubtfulPresses(slipped, {})).toContain(press);
  const stuck = create({ buttons: [[0], [1, 2], [1, 2]], cells: [0, 1, 0], goal: 'off' });
  expect(await findDoubtfulPresses(stuck, {})).toEqual([1, 2]);
  vi.restoreAllMocks();
});

test('where the order matters, a tick takes the steps before it along', () => {
  const sheet = sheetOf(create({ preset: 'litOnly', seed: 1 }));
  expect(madeAfterTick(sheet, stepsOf(sheet, [7, 2, 7]), 1)).toEqual([7, 2]);
});

test.each([{}, { pattern: 'x' }, { goal: 'same' }])(
  'a board of three states that is read with %o is asked about its ends',
  (rules) => {
    const desk = { sheet: sheetOf(create()), replace: vi.fn() };
    takeBoard(desk, create({ states: 3, goal: 'off', ...rules }));
    expect(openQuestion(desk.replace.mock.calls[0][0])).toBe('ends');
  },
);
