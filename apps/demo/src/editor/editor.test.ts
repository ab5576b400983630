import { create, encode, play } from '@lights/core';
import { expect, test } from 'vitest';
import { faceOf } from './face';
import { looksOf } from './looks';
import { moveName } from './naming';
import { setStates } from './rules/edits';
import { jugPuzzle, jugsOf } from './rules/jugs';
import { keepCentred } from './rules/plates';
import { setCount } from './rules/shape';
import { sourcesOf, trace } from './rules/swaps';
import { recordTurn, turnsOf } from './rules/wiring';
import { readSheet, sheetOf, writeSheet } from './sheet';

const lock = create({
  states: 7,
  ends: 'stop',
  reversible: true,
  effects: [[0, 1], [[1, -1]]],
  cells: [3, 6],
  goal: [3, 3],
});

test('a step names the way that the pressed plate goes, whichever way it was recorded', () => {
  const sheet = sheetOf(lock, { face: 'slider', thing: 'plate' });
  expect([0, 1, 2, 3].map((move) => moveName(sheet, move))).toEqual([
    'Plate 1 right',
    'Plate 2 left',
    'Plate 1 left',
    'Plate 2 right',
  ]);
});

test('a cell that stops never takes the short way round', () => {
  expect(turnsOf(recordTurn(lock, 0, 1, 5), 0)).toContainEqual([1, 5]);
  expect(turnsOf(recordTurn(create({ ...lock, ends: 'wrap' }), 0, 1, 5), 0)).toContainEqual([
    1, -2,
  ]);
});

test('a bare code is drawn in a way that can show it', () => {
  expect(faceOf(readSheet(encode(lock)))).toBe('slider');
  expect(faceOf(readSheet(encode(setStates(lock, 300))))).toBe('counter');
});

test('ticks that the rules do not allow are dropped from a link', () => {
  const madeAfterReading = (made) => readSheet(writeSheet(sheetOf(lock, { made }))).made;
  expect([[1, 0], [0], [4]].map(madeAfterReading)).toEqual([[1, 0], [], []]);
});

test('plates stay in the middle when there are more of them, or fewer holes', () => {
  const three = keepCentred(lock, setCount(lock, 3));
  expect(three).toMatchObject({ cells: [3, 6, 3], goal: [3, 3, 3] });
  expect(turnsOf(three, 2)).toEqual([[2, 1]]);
  expect(keepCentred(three, setStates(three, 5))).toMatchObject({
    cells: [2, 4, 2],
    goal: [2, 2, 2],
  });
});

test('a change of shape carries every part of the rules, as far as it fits', () => {
  const puzzle = create({
    states: 4,
    ends: ['stop', 'wrap', 'wrap'],
    buttons: [
      {
        when: [
          [0, [2, 3]],
          [2, [1]],
        ],
        cycles: [[0, 1, 2]],
        set: [[1, 3]],
      },
    ],
    forbidden: [
      [3, null, null],
      [0, null, 1],
    ],
    goal: [
      [1, 1, 1],
      [3, null, 0],
    ],
    cells: [0, 0, 0],
  });
  const { ends, buttons, forbidden, goal } = setStates(setCount(puzzle, 2), 3);
  expect({ ends, buttons, forbidden, goal }).toEqual({
    ends: ['stop', 'wrap'],
    buttons: [{ when: [[0, [2]]], cycles: [[0, 1]], set: [[1, 2]] }],
    forbidden: [[2, null]],
    goal: [
      [1, 1],
      [2, null],
    ],
  });
});

test('a jug of another size is filled to its new brim, and keeps what fits', () => {
  const jugs = { sizes: [3, 5], canFill: true, canEmpty: false };
  const earlier = create({ ...jugPuzzle(jugs), cells: [0, 5], goal: [1, null] });
  const next = jugPuzzle({ ...jugsOf(earlier), sizes: [7, 4, 2] }, earlier);
  expect(jugsOf(next)).toEqual({ ...jugs, sizes: [7, 4, 2] });
  expect(play(next, 0)).toMatchObject({ cells: [7, 4, 0], goal: [1, null, null] });
});

test.each([
  ['a swap', [0, 2], [2, 1, 0, 3]],
  ['a turn', [0, 1, 3], [3, 0, 2, 1]],
  ['two swaps', [0, 1, 0, 2, 3], [1, 0, 3, 2]],
  ['a place that is taken back', [0, 1, 2, 2, 3], [3, 0, 2, 1]],
  ['a piece that is followed anew', [0, 1, 0, 1, 2], [0, 2, 1, 3]],
])('taps record %s', (_, taps, pieces) => {
  const { cycles } = taps.reduce(trace, { cycles: [], first: undefined });
  expect(sourcesOf(cycles, 4)).toEqual(pieces);
  const puzzle = create({ states: 4, buttons: [{ cycles }], cells: [0, 1, 2, 3] });
  expect(play(puzzle, 0).cells).toEqual(pieces);
});

test('plates are played in the player’s words, and as dials where they come round', () => {
  const notes = { face: 'slider', thing: 'plate' };
  expect(looksOf(sheetOf(lock, notes)).labels.slideGoal('picture')).toBe(
    'Move each plate into its ring.',
  );
  expect(looksOf(sheetOf(create({ ...lock, ends: 'wrap' }), notes)).face).toBe('arrow');
});
