import { expect, test } from 'vitest';
import { restore } from '../timeline';
import { create, decode, rules, toGameId } from '.';
import { flag, reveal } from './testing/boards';

// Players hold these seeds, codes and saves. Add to them, but never change one.

test.each([
  [{ seed: 1 }, 0, '10x10:0,0,m7730b4da5179870de04a8be7f'],
  [{ level: 'beginner', firstClick: 'safe', seed: 'lights' }, 40, '9x9:4,4,mb4136948cf931fe1c1118'],
  [
    { level: 'expert', seed: 2027 },
    93,
    '30x16:3,3,mef65eaee8e71f82a1709416504eea18583ebe9288388b72b2bf290998c144d6f5845b5b09fbe2fc9a56607189534956f57814920ea3fcf82a9dafe0d',
  ],
  [
    { level: 'expert', noGuess: true, seed: 2027 },
    93,
    '30x16:3,3,ma70be56158ede2e49635b80f9ad5c0ccd757d742cbc1ccb7bebd3eb6871d94405fe7d58ceaac4d2a091daf97231af6ef87b5b8ae33c20024a5607d9b',
  ],
  [
    { level: 'expert', mines: 200, noGuess: true, seed: 'dense' },
    0,
    '30x16:0,0,mef11ca5d8e7ec296b656efe14a58f683a879c5d3a35b7af4bf7986e03f94333136ea6a68e75fc4a56b139e2450ba1a85c4d5fcc25175066cffd8861c',
  ],
  [{ rows: 4, cols: 4, mines: 12, seed: 3 }, 5, '4x4:1,1,m3bad'],
])('the seed of %j deals the same board', (options, cell, id) => {
  expect(toGameId(reveal(create(options), cell))).toBe(id);
});

const played = {
  kind: 'mines',
  rows: 3,
  cols: 5,
  mines: 3,
  noGuess: true,
  firstClick: 'opening',
  random: null,
  layout: [0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 1],
  start: 0,
  cells: [0, 1, -1, -1, -2, 0, 1, -1, -1, -1, 0, 1, -1, -1, -1],
  safeLeft: 6,
  lost: false,
};

test('a code opens, from before the deal and after it', () => {
  expect(reveal(flag(decode('mines1_GUYIHJQjOn5m9bu7TF8m1-NhHAuoald'), 4), 0)).toEqual(played);
  expect(decode('mines1_GUYqEBB0DQFAARTABZ')).toEqual(played);
});

test('a save opens', () => {
  const saved = {
    version: 1,
    start: {
      kind: 'mines',
      rows: 3,
      cols: 5,
      mines: 3,
      noGuess: true,
      firstClick: 'opening',
      random: [239735197, 1060338397, 3718655891, 1811001486],
      layout: null,
      start: null,
      cells: [-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1],
      safeLeft: 12,
      lost: false,
    },
    moves: [
      { type: 'flag', cell: 4 },
      { type: 'reveal', cell: 0 },
    ],
    cursor: 2,
    helped: false,
  };
  expect(restore(rules, saved).game).toEqual(played);
});
