import { expect, it } from 'vitest';
import { create, decode, encode, rules } from '.';
import { restore } from '../timeline';

// Seeds, codes and saves that are out in the world. Add to these, and never change one.

it.each([
  [{ seed: 'lights' }, '011010100'],
  [{ preset: 'classic', seed: 'lights' }, '1011110010001111010011001'],
  [{ preset: 'tricolor', seed: 'lights' }, '2021101222022000010010110'],
  [{ preset: 'litOnly', seed: 'lights' }, '1001110111100110010111111'],
  [{ preset: 'hex', seed: 'lights' }, '0000010011001001001100100010011001100100000011010'],
  [{ preset: 'classic', par: 3, seed: 'lights' }, '0001100001001010110100101'],
  [{ preset: 'classic', par: 15, seed: 'lights' }, '0000001010001010110101111'],
  [{ preset: 'litOnly', par: 12, seed: 'lights' }, '0010000110111110110111011'],
  [{ rows: 4, cols: 4, states: 6, par: 20, seed: 'lights' }, '0010150210121231'],
])('deals %j as it always has', (options, cells) => {
  expect(create(options).cells.join('')).toBe(cells);
});

it('deals a par that is proven in parts as it always has', () => {
  expect(encode(create({ rows: 19, cols: 19, par: 100, seed: 'lights' }))).toBe(
    'toggle1_mGYQAAAELz7fp8-jkeSBw6PUur3wawC-XaQ9A2QDTcF0WGLZExHrtkJniJHGekvgHH5wWV2yV',
  );
});

it.each([
  ['built on earlier walks', { preset: 'lines', par: 81 }, 'toggle1_OcQIAKrrru66_6q_v7rvqu-IfYt'],
  ['with detours', { preset: 'litOnly', par: 17 }, 'toggle1_KUCAAL6W1ohIX_k'],
  [
    'that the solver checks',
    { rows: 15, cols: 15, pattern: 'lines', par: 30 },
    'toggle1_e8AIAFcn7taqQWVVMlUTCgaYDNdVrsqqaUQyibcTSgaoOnjq',
  ],
])('deals a par %s as it always has', (_, options, code) => {
  expect(encode(create({ ...options, seed: 'lights' }))).toBe(code);
});

it.each([
  [
    'toggle1_KUAAAKkNJUTOHNM',
    {
      preset: 'classic',
      cells: [0, 1, 0, 1, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 1, 0, 0, 1, 0, 0, 1, 0, 1, 0, 1],
    },
  ],
  [
    'toggle1_GMBAAmwHwCNgckKuhkkg2GByBsfvBAIAxMK',
    { preset: 'merlin', cells: [0, 0, 0, 0, 0, 1, 0, 0, 0] },
  ],
  [
    'toggle1_OcAKzDBgAIEHCEUSbrWQwwZ9X4S',
    {
      preset: 'hex',
      cells: [
        0, 0, 0, 1, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 0, 1, 1, 0, 1, 1, 1, 0, 1, 0, 1, 1, 0, 1, 0, 1, 1,
        0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0,
      ],
    },
  ],
  [
    'toggle1_ENWMIAAkDAoICAgKiXzo',
    {
      rows: 2,
      cols: 3,
      states: 12,
      pattern: [
        [0, 0],
        [-1, 2],
      ],
      wrap: true,
      holes: [4],
      litOnly: true,
      goal: 'off',
      cells: [4, 1, 0, 1, 0, 1],
    },
  ],
])('opens the code %s', (code, options) => {
  expect(decode(code)).toStrictEqual(create(options));
});

it('opens a save', () => {
  const saved =
    '{"version":1,"start":{"kind":"toggle","rows":3,"cols":3,"states":2,"pattern":"plus","wrap":false,"holes":[],"litOnly":false,"goal":"same","cells":[0,0,0,0,0,1,0,0,0]},"moves":[0,4,7],"cursor":2,"helped":true}';
  const { game, moves, cursor } = restore(rules, JSON.parse(saved));
  expect([game.cells, moves, cursor]).toEqual([[1, 0, 0, 0, 1, 0, 0, 1, 0], [0, 4, 7], 2]);
});
