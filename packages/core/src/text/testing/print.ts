import { isLightsError } from '../../base/errors';
import { range } from '../../base/grid';
import { createRandom } from '../../base/random';
import * as chain from '../../chain';
import * as mines from '../../mines';
import * as toggle from '../../toggle';
import { tidySigns } from '../tidy';

// Prints random boards as people do. Each sample has its text, its reader, and the board that was meant.

const TITLES = [
  'Level 12',
  'My board',
  'Help!',
  '# Puzzle 3',
  'Hi all, I am stuck on this one:',
  'Top',
  '2027-01-01',
  'Stage two\n=========',
  'Board\n-----',
  '第3关',
  '1',
  '[Level 4]',
  'help me',
];
const ENDINGS = [
  'Thanks',
  'Any ideas? Thanks!',
  '---\nJohn',
  '-- \nAnn Smith',
  '___\nSent from my phone',
  'thx',
  ':)',
  '(see above)',
  'Bob',
  '=====',
  'end',
];

const keyOf = (sign) => tidySigns(sign).toLowerCase();

function printer(seed) {
  const random = createRandom(seed);
  const pick = (list) => list[random.below(list.length)];
  const maybe = (odds, list) => (random.below(odds) ? [] : [pick(list)]);
  const [rows, cols] = [3 + random.below(4), 3 + random.below(4)];

  function print(cells, remarks = []) {
    const hasBlanks = cells.includes('');
    const hasWords = cells.some((cell) => [...cell].length > 1);
    const gap = pick([
      ',',
      ', ',
      ';',
      '\t',
      ' | ',
      ...(hasWords ? [] : ['', '']),
      ...(hasWords && hasBlanks ? [] : [' ', ' ']),
    ]);
    const blank = gap === '' || gap === ' ' ? ' ' : '';
    const grid = range(rows).map((row) =>
      cells.slice(row * cols, (row + 1) * cols).map((cell) => cell || blank),
    );
    const plain = grid.map((row) => row.join(gap));
    const names = range(cols).map(pick([(col) => col + 1, (col) => 'ABCDEF'[col]]));
    const forms = [
      plain,
      plain,
      plain,
      plain.map((row, at) => `Row ${at + 1}: ${row}`),
      grid.map((row) => `| ${row.join(' | ')} |`),
      [JSON.stringify(grid.map((row) => row.map((cell) => cell.trim())))],
      ['board = [', ...grid.map((row, at) => `  ['${row.join("', '")}'],  # row ${at}`), ']'],
    ];
    if (gap) {
      const numbered = plain.map((row, at) => `${at + 1}${gap}${row}`);
      forms.push([names.join(gap), ...plain], numbered, [
        blank + gap + names.join(gap),
        ...numbered,
      ]);
    }
    if (!hasBlanks) {
      const bullet = pick(['-', '*', '•', '>']);
      forms.push(
        plain.map((row) => `${bullet} ${row}`),
        plain.map((row) => `    ${row}`),
        [plain.join(' / ')],
      );
      if (gap === ',' || gap === '') forms.push([plain.join(gap ? ';' : ', ')]);
    }
    const [above, below] = random.below(2) ? [remarks, []] : [[], remarks];
    const lines = [
      ...maybe(3, TITLES),
      ...above,
      ...maybe(4, ['']),
      ...pick(forms),
      ...maybe(4, ['']),
      ...below,
      ...maybe(3, ENDINGS),
    ];
    return lines.join(pick(['\n', '\n', '\r\n']));
  }

  /** Each state comes at least once, since a text cannot show one that it lacks. */
  function deal(states) {
    const cells = range(rows * cols).map(() => random.below(states));
    const isMixed = new Set(cells).size === states;
    return isMixed ? cells : deal(states);
  }
  return { random, pick, maybe, rows, cols, print, deal };
}

// From unlit up. The last of a list that ends in null is a hole.
// prettier-ignore
const LAMPS = [
  '01', '01', '.#', '-X', 'OX', '.O', '#O', 'bw', 'wb', '-+', '+-', '✗✓', 'x✓', '⬛🟨', '🟥🟩', '🟦🟥', 'NY', '□■', '_X', '.*', '٠١',
  '012', '0123', '↑→↓←', '^>v<', 'RGB', '.ox', '-.', '#X',
  ['', 'x'], ['', '1'], ['', '#'], ['', '1', '2'], ['off', 'on'], ['False', 'True'], ['down', 'up'],
  ['0', '1', '_', null], ['0', '1', '', null], ['.', 'X', '', null], ['.', 'O', '#', null],
];

export function toggleSample(seed) {
  const { random, pick, rows, cols, print, deal } = printer(seed);
  const listed = [...pick(LAMPS)];
  const signs = listed.filter((sign) => sign !== null);
  const hole = listed.includes(null) ? signs.length - 1 : -1;
  const remarks = [];
  if (signs.length === 2 && signs.every((sign) => sign.length === 1) && !random.below(2)) {
    if (random.below(2)) signs.reverse();
    const [off, on] = signs;
    remarks.push(
      pick([
        `${on} = on, ${off} = off`,
        `${off}: off\n${on}: on`,
        `(${on} is lit)`,
        `on = ${on}`,
        `Legend: ${off} means dark`,
        `${on} is not off`,
        `The lit ones are shown as ${on}`,
        `${on} = an, ${off} = aus`,
        `${on} on, ${off} off`,
      ]),
    );
  }
  const goal = pick(['off', 'off', 'off', 'on']);
  if (goal === 'on') {
    remarks.push(
      pick([
        'Goal: all on',
        'Turn all the lights on.',
        'Every cell must end up lit',
        'Target: 1',
        'I need to light them all',
      ]),
    );
  }
  const states = deal(signs.length);
  // A whole outer row or column of holes is the same puzzle as one without it.
  const lines = [
    ...range(rows).map((row) => range(cols).map((col) => row * cols + col)),
    ...range(cols).map((col) => range(rows).map((row) => row * cols + col)),
  ];
  if (lines.some((line) => line.every((cell) => states[cell] === hole)))
    return toggleSample(seed + 1_000_003);
  const holes = range(states.length).filter((cell) => states[cell] === hole);
  const cells = states.map((state) => (state === hole ? 0 : state));
  return {
    text: print(
      states.map((state) => signs[state]),
      remarks,
    ),
    read: toggle.decode,
    meanings: new Map(signs.map((sign, state) => [keyOf(sign), state === hole ? 'hole' : state])),
    meant: toggle.create({
      rows,
      cols,
      cells,
      holes,
      goal,
      states: signs.length - Number(hole > 0),
    }),
  };
}

// Open with no number, hidden, flagged.
// prettier-ignore
const MARKS = [
  '0HF', '0?!', '0#*', '.#F', '0.F', '-xF', '_■🚩', '0UM', '⬜🟦🚩', '.-F', ['0', '-1', 'F'], ['', 'H', 'F'], ['0', '', 'F'],
];

export function minesSample(seed) {
  const { random, pick, maybe, rows, cols, print } = printer(seed);
  let game = mines.create({ rows, cols, mines: 2 + random.below(3), seed, firstClick: 'safe' });
  for (const cell of range(3).map(() => random.below(rows * cols))) {
    game = mines.play(game, { type: game.layout?.[cell] ? 'flag' : 'reveal', cell });
  }
  if (mines.status(game) !== 'playing') return minesSample(seed + 1_000_003);
  const meant = mines.view(game);
  const [open, hidden, flag] = pick(MARKS);
  const signs = meant.cells.map((shown, cell) =>
    meant.flags.includes(cell) ? flag : shown < 0 ? hidden : `${shown || open}`,
  );
  const remarks = hidden
    ? maybe(3, [`${hidden} = hidden`, `Covered cells are typed as ${hidden}`])
    : [];
  return {
    text: print(signs, remarks),
    read: (text, options) => mines.fromPositionText(text, { ...options, mines: meant.mines }),
    meanings: new Map(
      [
        [open, 'open'],
        [hidden, 'hidden'],
        [flag, 'flag'],
      ].map(([sign, is]) => [keyOf(sign), is]),
    ),
    meant,
  };
}

// A gap, and then the colours.
const DOTS = [
  '.123',
  '0123',
  '-RGB',
  '.ABC',
  '_abcd',
  '⬛🟥🟩🟦',
  '.⬛⬜🟥',
  '#123',
  '.#*@',
  ['', 'R', 'G', 'B'],
  ['', '1', '2', '3'],
  ['-', 'red', 'green', 'blue'],
];

export function chainSample(seed) {
  const { random, pick, maybe, rows, cols, print, deal } = printer(seed);
  const signs = [...pick(DOTS)];
  const depths = range(cols).map((col) => (col ? random.below(rows) * random.below(2) : 0));
  const cells = deal(signs.length - 1).map((color, cell) =>
    cell < cols * depths[cell % cols] ? 0 : color + 1,
  );
  return {
    text: print(
      cells.map((color) => signs[color]),
      signs[0] ? maybe(4, [`${signs[0]} = empty`]) : [],
    ),
    read: (text, options) => byPattern(chain.decode(text, options)),
    meanings: new Map(signs.map((sign, color) => [keyOf(sign), color ? 'color' : 'gap'])),
    meant: byPattern({ rows, cols, cells }),
  };
}

/** Which colour is which does not matter to the game. */
function byPattern({ rows, cols, cells }) {
  return { rows, cols, cells: cells.map((color) => (color ? cells.indexOf(color) : -1)) };
}

/** Each board that some replies lead to, where those about signs are true. */
export function* outcomes(sample, options = {}, asked = 0) {
  try {
    yield sample.read(sample.text, options);
  } catch (error) {
    if (!isLightsError(error)) throw error;
    if (asked > 8) throw new Error(`The questions do not end: ${error.message}`, { cause: error });
    const isTrue = ([sign, meaning]) => sample.meanings.get(sign) === meaning;
    for (const reply of error.question?.replies ?? []) {
      if (!Object.entries(reply.options.signs ?? {}).every(isTrue)) continue;
      yield* outcomes(sample, { ...options, ...reply.options }, asked + 1);
    }
  }
}
