import { pressOf, statesOf, type Puzzle } from '@lights/core';
import { isMechanism } from '@lights/core/internal';
import { capital, count, placeOf } from '../ui/words';
import { faceOf, firstNumber } from './face';
import { partsAt } from './rules/press';
import { layoutOf } from './rules/shape';
import type { Sheet } from './sheet';
import { turnOf, unrecorded } from './rules/wiring';

const MAX_NAMED = 4;
const THINGS = {
  lamp: 'light',
  arrow: 'arrow',
  dial: 'dial',
  slider: 'slider',
  counter: 'counter',
  jug: 'jug',
};
const TURNS = ['clockwise', 'anticlockwise'];
const WAYS = {
  lamp: ['forward', 'back'],
  arrow: TURNS,
  dial: TURNS,
  slider: ['right', 'left'],
  counter: ['up', 'down'],
  jug: ['up', 'down'],
};
const DIRECTIONS = [
  'up',
  'up right',
  'right',
  'down right',
  'down',
  'down left',
  'left',
  'up left',
];
const NUMBERS =
  'no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen'.split(
    ' ',
  );

export const inWords = (number: number): string => NUMBERS[number] ?? `${number}`;

export const times = (number: number): string =>
  ['once', 'twice'][number - 1] ?? `${inWords(number)} times`;

export const listOf = (items: readonly string[]): string =>
  new Intl.ListFormat('en-GB').format(items);

export function shortListOf(names: string[]): string {
  const more = names.length - MAX_NAMED;
  return listOf(more > 1 ? [...names.slice(0, MAX_NAMED), `${more} more`] : names);
}

export const thingOf = (sheet: Sheet): string =>
  sheet.thing || (sheet.swaps ? 'piece' : THINGS[faceOf(sheet)]);

/** Whether it is plain Lights Out: no mechanism, and nothing that the player drew or named otherwise. */
export const isLightsOut = ({ puzzle, face, thing, swaps }: Sheet): boolean =>
  face === 'lamp' && !thing && !swaps && !isMechanism(puzzle);

/** What a move of a cell by so many states is called: "left", "clockwise". */
export const wayOf = (sheet: Sheet, by: number): string => WAYS[faceOf(sheet)][by > 0 ? 0 : 1];

export const switchOf = (sheet: Sheet): string => sheet.switch || 'switch';

/** On a hexagon or a cube, a player counts only the cells of a row that are there. */
function uncountedBefore(puzzle: Puzzle, cell: number): number {
  const { cols, holes, pattern, positions } = puzzle;
  if (positions !== 'cube' && (pattern !== 'hex' || puzzle.effects || puzzle.buttons)) return 0;
  return holes.filter((hole) => hole >= cell - (cell % cols) && hole < cell).length;
}

export function cellName(sheet: Sheet, cell: number): string {
  const { puzzle, thing, cellNames } = sheet;
  if (cellNames[cell]) return cellNames[cell];
  if (sheet.face === 'jug') return capital(jugName(sheet, cell));
  if (layoutOf(puzzle) !== 'grid') return `${capital(thingOf(sheet))} ${cell + 1}`;
  const place = placeOf(cell - uncountedBefore(puzzle, cell), puzzle.cols);
  return capital(thing ? `${thing} at ${place}` : place);
}

/** "the 5-litre jug", or "jug 2" where another is as large. */
function jugName({ puzzle, cellNames }: Sheet, jug: number): string {
  const states = statesOf(puzzle, jug);
  const hasTwin = puzzle.cells.some(
    (_, other) => other !== jug && statesOf(puzzle, other) === states,
  );
  return cellNames[jug] || (hasTwin ? `jug ${jug + 1}` : `the ${states - 1}-litre jug`);
}

function jugPressName(sheet: Sheet, move: number): string | undefined {
  const { add, set } = partsAt(sheet.puzzle, move);
  if (set.length) return `${set[0][1] ? 'Fill' : 'Empty'} ${jugName(sheet, set[0][0])}`;
  if (add.length !== 2) return undefined;
  const [from, to] = add.toSorted(([, one], [, other]) => one - other);
  return `Pour ${jugName(sheet, from[0])} into ${jugName(sheet, to[0])}`;
}

export function pressName(sheet: Sheet, move: number): string {
  if (!sheet.puzzle.buttons) return cellName(sheet, move);
  return (
    sheet.switchNames[move] ||
    (sheet.face === 'jug' && jugPressName(sheet, move)) ||
    `${capital(switchOf(sheet))} ${move + 1}`
  );
}

/** A press with its direction, where it has one: "Plate 2 left", "Lever 1 backwards". */
export function moveName(sheet: Sheet, move: number): string {
  const { puzzle } = sheet;
  const { press, backwards } = pressOf(puzzle, move);
  const name = pressName(sheet, press);
  const face = faceOf(sheet);
  const hasWay = !puzzle.buttons && (face === 'slider' || (puzzle.reversible && face !== 'lamp'));
  const own = hasWay ? turnOf(puzzle, press, press) : 0;
  if (own) return `${name} ${wayOf(sheet, backwards ? -own : own)}`;
  return backwards ? `${name} backwards` : name;
}

/** A press that changes nothing was more likely skipped. */
export function askAboutUnrecorded(sheet: Sheet): string | undefined {
  const names = unrecorded(sheet.puzzle).map((move) => pressName(sheet, move));
  if (!names.length) return undefined;
  return `No change is recorded for ${shortListOf(names)}. Is that right?`;
}

export function stateName(sheet: Sheet, state: number, states: number): string {
  const face = faceOf(sheet);
  if (sheet.stateNames[state]) return sheet.stateNames[state];
  if (face === 'jug') return state ? count(state, 'litre') : 'empty';
  if (face === 'lamp' && states === 2) return state ? 'on' : 'off';
  const direction = face === 'arrow' && DIRECTIONS[(8 * state) / states];
  return direction ? `pointing ${direction}` : `at ${state + firstNumber(sheet)}`;
}

export const cellState = (sheet: Sheet, cell: number, state: number): string =>
  stateName(sheet, state, statesOf(sheet.puzzle, cell));

/** "5×5, two states, 2 holes" */
export function describeShape({ rows, cols, states, holes, positions }: Puzzle): string {
  const size = Array.isArray(positions)
    ? `${rows * cols} in a free layout`
    : positions === 'ring'
      ? `${rows * cols} in a ring`
      : `${rows}×${cols}`;
  const parts = [
    size,
    typeof states === 'number' ? `${inWords(states)} states` : 'states that differ by cell',
  ];
  return [...parts, ...(holes.length ? [count(holes.length, 'hole')] : [])].join(', ');
}
