import { create } from '@lights/core';
import { expect, test } from 'vitest';
import { jugPuzzle } from '../editor/rules/jugs';
import { sheetOf } from '../editor/sheet';
import { linkedRule } from './linkedRule';

const ruleFor = (options, notes) =>
  linkedRule(sheetOf(create({ cells: [0, 1], goal: [1, 0], ...options }), notes));

test('a lock is told in its sender’s words', () => {
  const lock = { states: 7, ends: 'stop', reversible: true, effects: [[0, 1], [1]] };
  expect(ruleFor(lock, { face: 'slider', thing: 'plate' })).toBe(
    'A press can change more than one plate. A press is blocked if it would push any plate past its end. Presses go both ways.',
  );
});

test.each([
  [{ buttons: [{ cycles: [[0, 1]] }] }, /^A press can make pieces change places\.$/],
  [{ buttons: [{ set: [[0, 1]] }] }, /^A press can put things in fixed positions\.$/],
  [{ buttons: [{ when: [[0, [0]]], add: [1] }] }, /only in certain positions/],
  [{ buttons: [{ add: [0], repeat: true }], ends: 'stop' }, /until something stops/],
  [{ buttons: [[0], [1]], forbidden: [[1, 1]] }, /forbidden board/],
])('the rule of %j is told', (options, rule) => {
  expect(ruleFor(options)).toMatch(rule);
});

test('jugs, statues and lights each have their rule', () => {
  const jugs = jugPuzzle({ sizes: [3, 5], canFill: true, canEmpty: true });
  expect(linkedRule(sheetOf(jugs, { face: 'jug' }))).toMatch(/^Pouring/);
  expect(ruleFor({ states: 4, effects: [[0], [1]] }, { face: 'arrow', thing: 'statue' })).toBe(
    'Each statue comes round after its last position.',
  );
  expect(ruleFor({ rows: 1, cols: 2 })).toMatch(/^A press changes a light and the four/);
});
