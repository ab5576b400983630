import { statesOf, type Puzzle } from '@lights/core';
import { capital, count, placeOf } from '../ui/words';
import { layoutOf } from './rules/shape';
import type { Sheet } from './sheet';
import { unrecorded } from './rules/wiring';

const MAX_NAMED = 4;
const THINGS = { lamp: 'light', arrow: 'arrow', dial: 'dial' };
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

export const thingOf = ({ thing, face }: Pick<Sheet, 'thing' | 'face'>): string =>
  thing || THINGS[face];

export const switchOf = (sheet: Sheet): string => sheet.switch || 'switch';

export function cellName(sheet: Sheet, cell: number): string {
  const { puzzle, thing, cellNames } = sheet;
  if (cellNames[cell]) return cellNames[cell];
  if (layoutOf(puzzle) !== 'grid') return `${capital(thingOf(sheet))} ${cell + 1}`;
  const place = placeOf(cell, puzzle.cols);
  return capital(thing ? `${thing} at ${place}` : place);
}

export function pressName(sheet: Sheet, move: number): string {
  if (!sheet.puzzle.buttons) return cellName(sheet, move);
  return sheet.switchNames[move] || `${capital(switchOf(sheet))} ${move + 1}`;
}

/** A press that changes nothing was more likely skipped. */
export function askAboutUnrecorded(sheet: Sheet): string | undefined {
  const names = unrecorded(sheet.puzzle).map((move) => pressName(sheet, move));
  if (!names.length) return undefined;
  return `No change is recorded for ${shortListOf(names)}. Is that right?`;
}

export function stateName(
  { face, stateNames }: Pick<Sheet, 'face' | 'stateNames'>,
  state: number,
  states: number,
): string {
  if (stateNames[state]) return stateNames[state];
  if (face === 'lamp' && states === 2) return state ? 'on' : 'off';
  const direction = face === 'arrow' && DIRECTIONS[(8 * state) / states];
  return direction ? `pointing ${direction}` : `at ${state}`;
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
