import { create } from '@lights/core';
import * as mines from '@lights/core/mines';
import { expect, test } from 'vitest';
import { sheetOf, writeWithoutPlace } from '../editor/sheet';
import { STARTS } from '../editor/steps/starts';
import { nameOf } from './names';

const shared = (sheet) => nameOf(`/g/${writeWithoutPlace(sheet)}`, sheet.puzzle).split(',')[0];

test.each([
  ['A grid of lights', 'Shared Lights Out 5×5'],
  ['Sliding plates', 'Shared plate puzzle'],
  ['Jugs that pour', 'Shared jug puzzle'],
  ['Pieces that swap or turn', 'Shared piece puzzle'],
])('“%s” is listed as “%s”', (start, name) => {
  expect(shared(STARTS.find((each) => each.name === start).sheet)).toBe(name);
});

test('a bare code is named by its rules, and another game by its page', () => {
  const lock = create({ cells: [1, 2, 3], rows: 1, states: 7, ends: 'stop', goal: [3, 3, 3] });
  expect(shared(sheetOf(lock))).toBe('Shared slider puzzle');
  const game = mines.create({ level: 'beginner', seed: 1 });
  expect(nameOf(`/g/${mines.encode(game)}`, game)).toMatch(/^Shared Minesweeper 9×9, link/);
});
