import {
  checkBoolean,
  checkCells,
  checkInteger,
  checkList,
  checkOneOf,
  checkSize,
  refuse,
} from '../../base/check';
import { fail } from '../../base/errors';
import { checkPair, checkPresses, type Board } from './checkPresses';
import { cellsIn, isList, isMechanism, listsBoards } from './mechanism';
import { isHole, PATTERNS, statesOf } from './patterns';
import { fitsCube, impliedPositions, PRESETS, RECIPES } from './presets';
import type { BoardPattern, End, GoalName, Puzzle, ToggleOptions, Wiring } from '../types';

/**
 * The most cells, in any shape, of a board whose presses stay near the pressed cell. That is a
 * named pattern other than `lines`, or up to 25 steps that each go at most 3 rows and 3 columns.
 */
export const MAX_CELLS = 1_000_000;
/**
 * The most buttons, and the most cells of a board that {@link MAX_CELLS} does not cover. That is
 * one with `lines`, `effects`, `buttons`, other lists of steps, or a list of `states` or
 * `positions`, one from a Flip ID, and any mechanism.
 */
export const MAX_DENSE_CELLS = 2500;
export const MAX_STATES = 16;
export const MAX_STOPPING_STATES = 1000;

/** Checks the options, and gives their puzzle. Its `cells` are empty if it is still to be dealt. */
export function checkOptions(options: ToggleOptions): Puzzle {
  checkFew('buttons', options.buttons, MAX_DENSE_CELLS);
  const preset =
    options.preset === undefined
      ? impliedSize(options)
      : RECIPES[checkOneOf('preset', options.preset, PRESETS)]();
  const wiring = checkWiring(options, preset);
  const {
    litOnly = preset.litOnly,
    goal = preset.goal ?? (typeof wiring.states === 'number' ? 'same' : 'off'),
    cells,
    forbidden = [],
  } = options;
  // A cube that is spread into the options of another board does not bring its looks.
  const isLeftOver = options.positions === 'cube' && 'kind' in options;
  const { positions = impliedPositions(wiring) } = isLeftOver && !fitsCube(wiring) ? {} : options;
  if (litOnly && wiring.buttons) refuse('litOnly', 'left out with buttons', litOnly);
  if (litOnly && wiring.reversible) refuse('reversible', 'left out with litOnly', true);
  const banned = checkBoardPatterns(wiring, 'forbidden', forbidden);
  return {
    kind: 'toggle',
    ...wiring,
    litOnly: checkBoolean('litOnly', litOnly),
    goal: checkGoal(wiring, goal),
    ...(banned.length > 0 && { forbidden: banned }),
    cells: cells === undefined ? [] : checkBoard(wiring, 'cells', cells),
    ...(positions !== undefined && { positions: checkPositions(wiring, positions) }),
    ...(checkBoolean('freePlay', options.freePlay) && { freePlay: true }),
  };
}

/** A puzzle that is not a plain grid is as large as its lists, in one row unless it says more. */
function impliedSize(options: ToggleOptions): ToggleOptions {
  const { rows, cols, cells, states, goal, effects, buttons, positions, ends } = options;
  if (!(effects || buttons || positions || lengthOf(states) || lengthOf(ends)) || (rows && cols))
    return {};
  const count =
    [
      cells,
      states,
      listsBoards(goal) ? goal[0] : goal,
      effects,
      positions,
      ends,
      options.forbidden?.[0],
    ]
      .map(lengthOf)
      .find(Boolean) ??
    (buttons && cellsNamed(buttons));
  if (!count) return {};
  if (typeof rows === 'number') return { cols: Math.ceil(count / rows) };
  if (typeof cols === 'number') return { rows: Math.ceil(count / cols) };
  return count === 9 && !buttons && !positions ? {} : { rows: 1, cols: count };
}

function lengthOf(list: unknown): number | undefined {
  const length = typeof list === 'object' && (list as ArrayLike<unknown> | null)?.length;
  return typeof length === 'number' ? length : undefined;
}

function cellsNamed(buttons: unknown): number {
  // The most lenient board that there is: the real one checks them again.
  const widest: Board = {
    rows: 1,
    cols: MAX_DENSE_CELLS,
    states: MAX_STOPPING_STATES,
    ends: 'stop',
    holes: [],
  };
  const presses = checkPresses(widest, 'buttons', buttons, 1, MAX_DENSE_CELLS);
  return presses.flatMap(cellsIn).reduce((count, cell) => Math.max(count, cell + 1), 1);
}

function checkWiring(options: ToggleOptions, preset: ToggleOptions): Wiring {
  const {
    rows = preset.rows ?? 3,
    cols = preset.cols ?? 3,
    states = preset.states ?? 2,
    pattern = preset.pattern ?? 'plus',
    wrap = preset.wrap,
    holes = preset.holes ?? [],
    buttons,
    effects = options.pattern || buttons ? undefined : preset.effects,
  } = options;
  if (preset.holes ?? preset.effects) {
    checkOneOf(`rows of ${options.preset}`, rows, [preset.rows]);
    checkOneOf(`cols of ${options.preset}`, cols, [preset.cols]);
  }
  if (effects && buttons) refuse('effects', 'left out with buttons', effects);

  const steps = checkPattern(pattern);
  const dense = effects || buttons || lengthOf(states) || reachesFar(steps) || isMechanism(options);
  const size = checkSize(rows, cols, dense ? MAX_DENSE_CELLS : MAX_CELLS);
  const holeList = checkList('holes', holes, 0, size, (cell) =>
    checkInteger('each of holes', cell, 0, size - 1),
  );
  const ends = checkEnds(options.ends, size);
  const grid = {
    rows,
    cols,
    states: checkStates(states, size, ends),
    pattern: steps,
    wrap: checkBoolean('wrap', wrap),
    holes: [...new Set(holeList)].sort((a, b) => a - b),
    ...(ends && { ends }),
    ...(checkBoolean('reversible', options.reversible) && { reversible: true }),
  };
  if (grid.holes.length === size) refuse('holes', `fewer than ${size}`, size);
  if (wrap && steps === 'hex' && rows % 2) refuse('rows', 'even to wrap hex', rows);

  return {
    ...grid,
    ...(effects !== undefined && {
      effects: checkPresses(grid, 'effects', effects, size, size).map((press, cell) =>
        isHole(grid, cell) ? [] : press,
      ),
    }),
    ...(buttons !== undefined && {
      buttons: checkPresses(grid, 'buttons', buttons, 1, MAX_DENSE_CELLS),
    }),
  };
}

function reachesFar(pattern: Wiring['pattern']): boolean {
  if (typeof pattern === 'string') return pattern === 'lines';
  return pattern.length > 25 || pattern.flat().some((step) => Math.abs(step) > 3);
}

function checkPattern(pattern: unknown): Wiring['pattern'] {
  const checkStep = (length: unknown): number =>
    checkInteger('each step', length, -MAX_DENSE_CELLS, MAX_DENSE_CELLS);
  return typeof pattern === 'string'
    ? checkOneOf('pattern', pattern, PATTERNS)
    : checkList('pattern', pattern, 0, MAX_DENSE_CELLS, (step) =>
        checkPair('each step', step, checkStep, checkStep),
      );
}

function checkEnds(ends: unknown = 'wrap', size: number): Wiring['ends'] {
  const checkEnd = (end: unknown): End => checkOneOf<End>('ends', end, ['wrap', 'stop']);
  const list = isList(ends) ? checkList('ends', ends, size, size, checkEnd) : [checkEnd(ends)];
  if (list.includes('stop')) return list.includes('wrap') ? list : 'stop';
}

function checkStates(states: unknown, size: number, ends: Wiring['ends']): Wiring['states'] {
  const most = (end: unknown): number => (end === 'stop' ? MAX_STOPPING_STATES : MAX_STATES);
  if (!lengthOf(states)) return checkInteger('states', states, 2, most(ends));
  const list = checkList('states', states, size, size, (count, cell) =>
    checkInteger('each of states', count, 2, most(isList(ends) ? ends[cell] : ends)),
  );
  return list.every((count) => count === list[0]) ? list[0] : list;
}

function checkBoard(wiring: Wiring, name: string, list: unknown): number[] {
  const { rows, cols, states, holes } = wiring;
  const size = rows * cols;
  const board =
    typeof states === 'number'
      ? checkCells(name, list, size, states - 1)
      : checkList(name, list, size, size, (state, cell) =>
          checkInteger(`${name}[${cell}]`, state, 0, statesOf(wiring, cell) - 1),
        );
  for (const hole of holes) board[hole] = 0;
  return board;
}

function checkGoal(wiring: Wiring, goal: unknown): Puzzle['goal'] {
  if (goal === 'same' && typeof wiring.states !== 'number') {
    refuse('goal', '"off", "on" or a list where cells differ in their states', goal);
  }
  if (typeof goal === 'string') return checkOneOf<GoalName>('goal', goal, ['same', 'off', 'on']);
  if (!listsBoards(goal)) return checkBoardPattern(wiring, 'goal', goal);
  const goals = checkBoardPatterns(wiring, 'goal', goal);
  return goals.length > 1 ? goals : goals[0];
}

function checkBoardPatterns(wiring: Wiring, name: string, boards: unknown): BoardPattern[] {
  const most = Math.floor(MAX_CELLS / (wiring.rows * wiring.cols));
  checkFew(name, boards, most);
  return checkList(name, boards, 0, most, (board, index) =>
    checkBoardPattern(wiring, `${name}[${index}]`, board),
  );
}

function checkBoardPattern(wiring: Wiring, name: string, board: unknown): BoardPattern {
  const size = wiring.rows * wiring.cols;
  const given = checkList(name, board, size, size, (state) => state);
  const filled = given.map((state) => (state === null ? 0 : state));
  return checkBoard(wiring, name, filled).map((state, cell) =>
    given[cell] === null && !isHole(wiring, cell) ? null : state,
  );
}

function checkFew(name: string, list: unknown, most: number): void {
  const length = lengthOf(list) ?? 0;
  if (length > most) fail('too-large', `${name} lists ${length}, past the limit of ${most}`);
}

function checkPositions({ rows, cols }: Wiring, positions: unknown): Puzzle['positions'] {
  if (positions === 'cube' && !fitsCube({ rows, cols })) {
    fail('invalid-option', 'The positions "cube" are for a net of 9 rows and 12 columns');
  }
  if (typeof positions === 'string') return checkOneOf('positions', positions, ['ring', 'cube']);
  const size = checkSize(rows, cols, MAX_DENSE_CELLS);
  const checkPlace = (value: unknown): number =>
    // -0 would not survive JSON.
    Number.isFinite(value) ? (value as number) + 0 : refuse('each x and y', 'a number', value);
  return checkList('positions', positions, size, size, (position) =>
    checkPair('each of positions', position, checkPlace, checkPlace),
  );
}
