import { create, touched } from '@lights/core';
import { expect, test } from 'vitest';
import { paste, resize, setStates, setWiring, toggleEffect, toggleHole, toggleStep } from './edits';

const board = create({ rows: 2, cols: 3, goal: [1, 0, 0, 0, 1, 0], cells: [1, 0, 1, 0, 1, 0] });

test('a resize keeps lights, holes, the picture and recorded presses in their places', () => {
  const recorded = toggleEffect(setWiring(toggleHole(board, 3), 'record'), 0, 4);
  expect(resize(recorded, 3, 2)).toMatchObject({
    cells: [1, 0, 0, 1, 0, 0],
    goal: [1, 0, 0, 1, 0, 0],
    holes: [2],
    effects: [[0, 1, 3], [0, 1, 3], [], [1, 3], [4], [5]],
  });
});

test('fewer states bring the board and the picture within them', () => {
  const three = create({ rows: 1, cols: 3, states: 3, cells: [0, 1, 2], goal: [2, 2, 0] });
  expect(setStates(three, 2)).toMatchObject({ cells: [0, 1, 1], goal: [1, 1, 0] });
});

test('a drawing starts from the pattern in use', () => {
  const drawn = setWiring(create({ preset: 'knight', seed: 1 }), 'draw');
  expect(touched(drawn, 0).toSorted((a, b) => a - b)).toEqual([0, 7, 11]);
  expect(touched(toggleStep(drawn, [0, 0]), 0)).not.toContain(0);
});

test('a board too large to record is refused with the limit', () => {
  expect(() => setWiring(create({ rows: 60, cols: 60, seed: 1 }), 'record')).toThrow(/2500/);
});

test('a typed board keeps the rules that fit it', () => {
  const rules = toggleHole(setWiring(board, 'x'), 3);
  expect(paste(rules, '##.\n..#')).toEqual({ ...rules, cells: [1, 1, 0, 0, 0, 1] });
  expect(paste(rules, '12\n01')).toMatchObject({ pattern: 'x', states: 3, holes: [], goal: 'off' });
});
