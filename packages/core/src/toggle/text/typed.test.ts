import { expect, test } from 'vitest';
import { decode } from '..';
import { asking, coded } from '../../testing/errors';

/** Rows apart by slashes, with _ for a hole. */
function read(text, options) {
  const { cells, cols, holes } = decode(text, options);
  const signs = cells.map((state, at) => (holes.includes(at) ? '_' : state));
  return signs.map((sign, at) => (at && at % cols === 0 ? `/${sign}` : sign)).join('');
}

test.each([
  'X0X\n0XX\n00X',
  '1.1\n.11\n..1',
  'X_X\n_XX\n__X',
  'on off on\noff on on\nOff OFF On',
  'Level one\nYNY\nNYY\nnny',
  'yes,no,yes\nno,yes,yes\nno,no,yes',
  'A\tB\tC\nTRUE\tFALSE\tTRUE\nFALSE\tTRUE\tTRUE\nFALSE\tFALSE\tTRUE',
  'Puzzle 12 3/6\n🟨⬛🟨\n⬛🟨🟨\n⬛⬛🟨',
  '⬜️⬛️⬜️\n⬛️⬜️⬜️\n⬛️⬛️⬜️',
  '🟩🟥🟩\n🟥🟩🟩\n🟥🟥🟩',
  '101/011/001'.replace(/\d/g, (lit) => (+lit ? ':red_square:' : ':white_large_square:')),
  '●○●\n○●●\n○○●',
  '１０１\n011\n001',
  '1️⃣0️⃣1️⃣\n011\n001',
  '101/011/001',
  'My board\n1 0 1 / 0 1 1 / 0 0 1',
  '101 011 001',
  'Here it is: 101/011/001',
  'board = [[1, 0, 1], [0, 1, 1], [0, 0, 1],]',
  "[['X', '.', 'X'],\n ['.', 'X', 'X'],\n ['.', '.', 'X']]",
  '((True, False, True), (False, True, True), (False, False, True))',
  '[[1. 0. 1.]\n [0. 1. 1.]\n [0. 0. 1.]]',
  'array([[1, 0, 1],\n       [0, 1,\n 1],\n       [0, 0, 1]], dtype=uint8)',
  'int board[3][3] = {{1,0,1},{0,1,1},{0,0,1}};',
  'A = [1 0 1; 0 1 1; 0 0 1];',
  '[1, 0, 1]\n[0, 1, 1]\n[0, 0, 1]',
  '[1][0][1]\n[0][1][1]\n[0][0][1]',
  '1,0\t0,0\t1,0\n0,0\t1,0\t1,0\n0,00\t0\t1,0',
  '1,0;0,0;1,0\n0,0;1,0;1,0\n0,0;0,0;1,0',
  '"1,0","0,0","1,0"\n"0,0","1,0","1,0"\n"0,0","0,0","1,0"',
  'Hi all, I am stuck here:\n\n> `101`\n> `011`\n> `001`\n\nAny ideas? Thanks!',
  '[code]101\n011\n001[/code]',
  '```101\n011\n001```',
  '┌───┬───┬───┐\n│ 1 │ 0 │ 1 │\n├───┼───┼───┤\n│ 0 │ 1 │ 1 │\n│ 0 │ 0 │ 1 │\n└───┴───┴───┘',
  'Row 1: 101\nRow 2: 011\nRow 3: 001',
  '1. 1 0 1\n2. 0 1 1\n3. 0 0 1',
  '1 101\n2 011\n3 001',
  '  1 2 3\n1 1 0 1\n2 0 1 1\n3 0 0 1',
  '  A B C\na 1 0 1\nb 0 1 1\nc 0 0 1',
  ',0,1,2\n0,1,0,1\n1,0,1,1\n2,0,0,1',
  '1 2 3\nX . X\n. X X\n. . X',
  '3 3\n101\n011\n001',
  '3\n1 0 1\n0 1 1\n0 0 1',
])('reads %j', (text) => expect(read(text)).toBe('101/011/001'));

test.each([
  ['_1_\n101\n_1_', '_1_/101/_1_'],
  [' 1\n101\n 1', '_1_/101/_1_'],
  ['  1  \n1 0 1\n  1  ', '_1_/101/_1_'],
  [',1,\n1,0,1\n,1,', '_1_/101/_1_'],
  ['101\n1 1\n011', '101/1_1/011'],
  ['| 1 |   | 0 |\n| 0 | 1 | 1 |', '1_0/011'],
  [' 10\n10 ', '_10/10_'],
  ['___\n101\n011', '___/101/011'],
  ['___\nX_X', '000/101'],
  ['–––\n#-#', '000/101'],
  ['#…\n.###', '1000/0111'],
  ['0110', '0110'],
  ['012\n120\n201', '012/120/201'],
])('reads %j as %s', (text, board) => expect(read(text)).toBe(board));

test.each([
  ['101011001', { cols: 3 }, '101/011/001'],
  ['[1,0,1,0,1,1,0,0,1]', { cols: 9 }, '101011001'],
  ['1 2 3\n1 0 1\n0 1 1', { headers: 'top' }, '101/011'],
  ['1 2 3\n1 0 1\n0 1 1', { headers: 'none' }, '123/101/011'],
  ['1,1,0\n2,0,1\n3,1,1', { headers: 'left' }, '10/01/11'],
  ['0 1 2 3\n1 1 0 1\n2 0 1 1\n3 0 0 1', { headers: 'both' }, '101/011/001'],
  ['1,,1\n,1,1', { blank: 'off' }, '101/011'],
  ['1.0\n011', { blank: 'hole' }, '1_0/011'],
  ['X  \n X \n  X', { blank: 'off' }, '100/010/001'],
  ['OO\nOO', { signs: '.O' }, '11/11'],
  ['🟥🟦\n🟨🟥', { signs: '🟥🟨🟦' }, '02/10'],
])('asks about %j, and reads it with %j', (text, options, board) => {
  expect(() => decode(text)).toThrow(asking(Object.keys(options)[0]));
  expect(read(text, options)).toBe(board);
});

test('drops a given header once, also where the text shows it', () => {
  expect(read('a,b,c\n1,0,1\n0,1,1', { headers: 'top' })).toBe('101/011');
  expect(read(',a,b,c\n0,1,0,1\n1,0,1,1', { headers: 'both' })).toBe('101/011');
  expect(read('1: 1 0 1\n2: 0 1 1', { headers: 'left' })).toBe('101/011');
});

test("takes the caller's own words, and a preset's width", () => {
  expect(decode('up left\nUp up', { signs: ['up', 'right', 'down', 'left'] })).toMatchObject({
    states: 4,
    cells: [0, 3, 0, 0],
  });
  expect(decode('1'.repeat(25), { preset: 'classic' }).cols).toBe(5);
});

test.each([
  ['—-\n#-#\n-##', /line 1 has 2 cells/],
  ['—#\n#—', /long dash/],
  ['101\n01\n011', /line 2 has 2 cells and line 1 has 3/],
  ['1,0,\n0,1,1,', /line 1 has 2/],
  ['1 0 1\n0 1\n0 1 1', /line 2 has 2/],
  ['YNY\n101\n011', /"y" in line 1/],
  ['101 \n0111 \n011 ', /line 2 has 4/],
  ['1 1 1\n1 1 1\n1 x1 1', /line 3/],
  ['//', /"\/" in line 1/],
  ['Level 2\n___\n101', /dashes in line 2/],
  ['YMY\nNYN\nNNY', /"M" in line 1/],
  ['lOl\n011\n001', /"l" in line 1/],
  ['on of on\noff on on\non on on', /"of" in line 1/],
  ['101 (top row)\n011\n001', /line 1/],
  ['Board: 101\n011\n001', /line 1/],
  ['101\n011\nabc', /line 3/],
  ['???\n101\n011', /line 1/],
  ['1,5\t0,0\n0,0\t1,0', /decimal commas/],
  ['{"states":3,"cells":[[1,0],[0,1]]}', /just a list/],
  ['start = [[1,0],[0,1]]\ngoal = [[1,1],[1,1]]', /more than one/],
])('refuses %j', (text, cause) => expect(() => decode(text)).toThrow(coded('invalid-text', cause)));
