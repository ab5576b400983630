import { create, play, toXml } from '@lights/core/chain';
import { expect, test } from 'vitest';
import { readChain } from './readChain';

test.each([
  ['3x2c3s2:1,1,2,3,3,2', [], 3, '112332'],
  ['011\n122', ['A gap'], 3, '011122'],
  ['011\n122', ['A colour'], 3, '122233'],
  ['112233112', ['3 rows of 3'], 3, '112233112'],
  ['AABCCB', ['2 rows of 3'], 3, /^(.)\1(.)(.)\3\2$/],
  ['11\n22\n\n12\n21', ['4 rows of 2'], 2, '11221221'],
  ['1 2 3 4 5\n1 1 2 2 1\n2 2 1 1 2', ['The top line is a heading'], 5, '1122122112'],
])('%j is read after the replies %j', (text, replies, cols, cells) => {
  let reading = readChain(text, { scoring: 'standard' });
  for (const reply of replies) {
    const settled = new Map(reading.replies).get(reply);
    expect(settled, reading.ask).toBeDefined();
    reading = readChain(text, settled);
  }
  expect(reading.board.game.cols).toBe(cols);
  expect(reading.board.game.cells.join('')).toMatch(cells);
  if (replies.length) expect(reading.board.game.scoring).toBe('standard');
});

test('pasted XML keeps its selection and its undo', () => {
  const before = create({ rows: 1, cols: 4, cells: [1, 1, 2, 2] });
  const game = play(before, 0);
  const { board } = readChain(toXml(game, { before, selected: 0 }), {});
  expect(board).toMatchObject({ game, before, selected: 0, isFile: true });
});
