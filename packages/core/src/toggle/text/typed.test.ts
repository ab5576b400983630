import { expect, test } from 'vitest';
import { create, decode, solve } from '..';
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
  '101<br>011<br/>001<br>',
  '"101\\n011\\n001\\n"',
  '"101\\n"\n"011\\n"\n"001"',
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
  '101, 011, 001',
  '1,0,1;0,1,1;0,0,1',
  '1,0,1 0,1,1 0,0,1',
  '1 0 1 | 0 1 1 | 0 0 1',
  '- 101\n- 011\n- 001',
  '* 1 0 1\n* 0 1 1\n* 0 0 1',
  '• X,.,X\n• .,X,X\n• .,.,X',
  'board = [\n  [1, 0, 1],  # top\n  # the middle\n  [0, 1, 1],\n  [0, 0, 1]  # row 3\n]',
  '[1, 0, 1], // top\n[0, 1, 1],\n[0, 0, 1],',
  '[1, 0, 1,\n 0, 1, 1,\n 0, 0, 1]',
  '(1, 0, 1)\n(0, 1, 1)\n(0, 0, 1)',
  '[101]\n[011]\n[001]',
  '١٠١\n٠١١\n٠٠١',
  '۱،۰،۱\n۰،۱،۱\n۰،۰،۱',
  'XOX\nOXX\nOOX',
  'O.O\n.OO\n..O',
  '✓x✓\nx✓✓\nxx✓',
  'O = on, X = off\nOXO\nXOO\nXXO',
  'OXO\nXOO\nXXO\n(O is lit)',
  '0: on\n1: off\n010\n100\n110',
  '# = off\n.#.\n#..\n##.',
  '101\n011\n001\n---\nJohn',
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
  ['#…\n.###', '1000/0111'],
  ['0110', '0110'],
  ['Xxx\nXxx', '111/111'],
  ['Xx.\n.xX', '110/011'],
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
  ['#O#\nOOO\n#O#', { signs: '#O' }, '010/111/010'],
  ['bwb\nwwb', { signs: 'bw' }, '010/110'],
  ['+-+\n--+', { signs: '-+' }, '101/001'],
  ['✓✗✓\n✗✗✓', { signs: '✗✓' }, '101/001'],
  ['↑→↓\n←↑↑', { signs: '↑→↓←' }, '012/300'],
  ['>v<\n>>^', { signs: '>v<^' }, '012/003'],
  ['#*#\n**#', { signs: '*#' }, '101/001'],
  ['#.#\n.-#', { signs: { '#': 1, '.': 0, '-': 'hole' } }, '101/0_1'],
  ['[B, B, R]\n[R, B, R]', { signs: 'BR' }, '001/101'],
  ['O is not off\nOXO\nXOO', { signs: 'XO' }, '101/011'],
  ['black is lit\n⬛⬜⬛\n⬜⬛⬛', { signs: '⬜⬛' }, '101/011'],
  ['x,,,,x\n,x,,x,\n,,,,\n,x,,x,\nx,,,,x', { blank: 'off' }, '10001/01010/00000/01010/10001'],
  [',,\n,x,\n,,', { blank: 'off' }, '000/010/000'],
  ['X X\n   \nX X', { blank: 'off', cols: 3 }, '101/000/101'],
  ['["X  X", " XX "]', { blank: 'off' }, '1001/0110'],
  ['X-X\n-X-\n---\nJohn', { lastLine: 2 }, '101/010'],
  ['X.X\n.X.\n---', { lastLine: 2 }, '101/010'],
  ['1\n1 0 1\n0 1 1', { headers: 'top' }, '101/011'],
  ['- - X\n- X -', { headers: 'left' }, '01/10'],
  ['- - X\n- X -', { headers: 'none' }, '001/010'],
  ['101\n011\n110\n\n100', { rows: 3 }, '101/011/110'],
  ['101\n011\n110\n\n100', { rows: 4 }, '101/011/110/100'],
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
  ['—-\n#-#\n-##', /line 1/],
  ['—#\n#—', /long dash/],
  ['101\n01\n011', /line 2 has 2 cells and line 1 has 3/],
  ['1,0,\n0,1,1,', /line 1 has 2/],
  ['1 0 1\n0 1\n0 1 1', /line 2 has 2/],
  ['YNY\n101\n011', /"YNY" in line 1/],
  ['101 \n0111 \n011 ', /line 2 has 4/],
  ['1 1 1\n1 1 1\n1 x1 1', /line 3/],
  ['XxX\nxXX\nXXx', /"X" and "x" count as one/],
  ['X = on, x = half on\nXx.\n.xX', /"X" and "x" count as one/],
  ['//', /"\/" in line 1/],
  ['Level 2\n___\n101', /"___" in line 2/],
  ['YMY\nNYN\nNNY', /M.*" in line 1/],
  ['lOl\n011\n001', /"lOl" in line 1/],
  ['on of on\noff on on\non on on', /of.*" in line 1/],
  ['101 (top row)\n011\n001', /line 1/],
  ['Board: 101\n011\n001', /line 1/],
  ['101\n011\nfed', /line 3/],
  ['???\n101\n011', /line 1/],
  ['1,5\t0,0\n0,0\t1,0', /decimal commas/],
  ['{"states":3,"cells":[[1,0],[0,1]]}', /just a list/],
  ['start = [[1,0],[0,1]]\ngoal = [[1,1],[1,1]]', /more than one/],
])('refuses %j', (text, cause) => expect(() => decode(text)).toThrow(coded('invalid-text', cause)));

test.each([
  ['Goal: all on', 'on'],
  ['Turn all the lights on!', 'on'],
  ['The aim is to make them all the same', 'same'],
  ['I am stuck on level 3 of Lights Out. How do I win?', 'off'],
])('obeys %j, above or below the board', (note, goal) => {
  expect(decode(`${note}\n101\n011`).goal).toBe(goal);
  expect(decode(`[[1, 0, 1], [0, 1, 1]]\n${note}`).goal).toBe(goal);
  expect(decode(`${note}\n101\n011`, { goal: 'same' }).goal).toBe('same');
});

test.each([
  ['Goal: all on but the middle', 'goal'],
  ['Ziel: alle an', 'goal'],
  ['Goal: all on\nGoal: all off', 'goal'],
  ['I need all ones', 'goal'],
  ['1 = on\n1 = off', 'signs'],
  ['The colours are inverted', 'signs'],
  ['3 states', 'states'],
  ['All of them have to be 1', 'goal'],
  ['Trying to light the whole thing', 'goal'],
  ['You win when the board glows', 'goal'],
  ['The edges wrap around', 'wrap'],
  ['A press flips the diagonals too', 'pattern'],
  ['It flips the whole row and column', 'pattern'],
])('asks about the remark %j', (note, option) => {
  expect(() => decode(`${note}\n101\n011`)).toThrow(asking(option));
});

test('takes the replies about what a press does', () => {
  const rules = { pattern: 'square', wrap: false };
  expect(decode('Diagonals too, no wrapping\n101\n011', rules)).toMatchObject(rules);
});

test('a start and a goal under their captions are asked about', () => {
  const text = 'Start:\n101\n011\n110\nGoal:\n111\n111\n111';
  expect(() => decode(text)).toThrow(asking('rows'));
  expect(() => decode(text, { rows: 3 })).toThrow(asking('goal'));
  expect(read(text, { rows: 3, goal: 'on' })).toBe('101/011/110');
});

test('O beside # is solved as the player says', () => {
  expect(solve(decode('#O#\nOOO\n#O#', { signs: { O: 1 } })).moves).toEqual([4]);
});

test('a contest with several cases is asked about', () => {
  const text = '2\n1 0 1\n0 1 1\n1 1 1\n0 0 1';
  expect(() => decode(text, { headers: 'top' })).toThrow(asking('rows'));
  expect(read(text, { headers: 'top', rows: 2 })).toBe('101/011');
});

test.each([' ', ''])('rows fill the hexagon, centred or not, with %j between cells', (gap) => {
  const puzzle = create({ preset: 'hex', seed: 1 });
  const rows = [0, 1, 2, 3, 4, 5, 6].map((row) =>
    puzzle.cells.filter((_, cell) => Math.floor(cell / 7) === row && !puzzle.holes.includes(cell)),
  );
  for (const margin of [' ', '']) {
    const text = rows.map((row) => margin.repeat(7 - row.length) + row.join(gap)).join('\n');
    expect(decode(text, { preset: 'hex' })).toEqual(puzzle);
  }
});

test('tells what it took each sign for, and each line that it left out', () => {
  let heard;
  decode('Level 2\nA,B,C\nX,.,X  # top\n.,X,_\n\nThanks', {
    onRead: (reading) => (heard = reading),
  });
  expect(heard).toEqual({
    signs: { x: 1, '.': 0, _: 'hole' },
    leftOut: [
      { line: 1, text: 'Level 2' },
      { line: 2, text: 'A,B,C' },
      { line: 3, text: '# top' },
      { line: 6, text: 'Thanks' },
    ],
  });
});

test('numbers from 1 up are states that count from 0', () => {
  expect(decode('124\n431')).toMatchObject({ states: 5, cells: [1, 2, 4, 4, 3, 1] });
});

test.each([
  'top: on off on\nmiddle: off on on\nbottom: off off on',
  'Top: 101\nMiddle: 011\nBottom: 001',
  'Sam: X . X\nSam: . X X\nSam: . . X',
])('rows that have names are asked about, and a reply reads %j', (text) => {
  let replies;
  try {
    decode(text);
  } catch (error) {
    replies = error.question.replies;
  }
  const { options } = replies.find(({ label }) => label === 'The left column is labels');
  expect(read(text, options)).toBe('101/011/001');
});
