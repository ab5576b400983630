import { describe, expect, test } from 'vitest';
import * as chain from '../chain';
import { fromPositionText } from '../mines';
import { decode } from '../toggle';

const readMines = (text, options) => fromPositionText(text, { ...options, mines: 1 });

function questionOf(read, text) {
  try {
    read(text);
  } catch (error) {
    return error.question;
  }
}

describe.each([
  ['digits', decode, ['101', '010', '111']],
  ['letters', decode, ['XOX', 'OXO', 'XXX']],
  ['Minesweeper', readMines, ['01H', '01H', '01H']],
  ['Big Chain', chain.decode, ['RGB', 'GGB', 'RRB']],
])('a sign between all cells of %s', (_, read, rows) => {
  test.each(['-', ' - ', '--', '–', '.', '·', ':', '/', '+', ' & '])('such as "%s"', (sign) => {
    const text = rows.map((row) => [...row].join(sign)).join('\n');
    const { doubt, replies } = questionOf(read, text);
    expect(doubt).toContain('only a separator');
    expect(read(text, replies[0].options)).toEqual(read(rows.join('\n')));
  });
});

test.each(['101-010-111', '1-0-1/0-1-0/1-1-1', '1-0-1-0-1-0-1-1-1', 'Mine:\n1-0-1\n0-1-0\n1-1-1'])(
  'the first reply settles %j',
  (text) => {
    const [{ options }] = questionOf(decode, text).replies;
    expect(decode(text, options)).toEqual(decode('101\n010\n111'));
  },
);

test('a stated size needs no question', () => {
  expect(decode('3x3\n1-0-1\n0-1-0\n1-1-1')).toEqual(decode('101\n010\n111'));
  expect(fromPositionText('3x2x1\n0-1-H\n0-1-H')).toEqual(readMines('01H\n01H'));
});

test('the sign may still be a cell', () => {
  const text = '1-1-1\n1-1-1';
  const boards = questionOf(decode, text).replies.map(({ options }) => decode(text, options));
  expect(boards).toEqual([decode('111\n111'), decode('10101\n10101')]);
  expect(decode('X.X.X\nX.X.X')).toEqual(boards[1]);
});

test('numbers between slashes are rows or cells, as the reply says', () => {
  const text = '10/11/11';
  const boards = questionOf(decode, text).replies.map(({ options }) => decode(text, options).cells);
  expect(boards).toEqual([
    [1, 0, 1, 1, 1, 1],
    [10, 11, 11],
  ]);
});
