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
import { cellOf, isHole, PATTERNS, statesOf } from './patterns';
import { fitsCube, impliedPositions, PRESETS, RECIPES } from './presets';
import type { Effect, GoalName, Puzzle, ToggleOptions, Wiring } from '../types';

/** The most cells of a board whose presses stay near the pressed cell. */
export const MAX_CELLS = 1_000_000;
/** The most cells of any other board, and the most buttons. */
export const MAX_DENSE_CELLS = 2500;
export const MAX_STATES = 16;
const MAX_BY = 1_000_000;

/** Checks the options, and gives their puzzle. Its `cells` are empty if it is still to be dealt. */
export function checkOptions(options: ToggleOptions): Puzzle {
  const preset =
    options.preset === undefined
      ? impliedSize(options)
      : RECIPES[checkOneOf('preset', options.preset, PRESETS)]();
  const wiring = checkWiring(options, preset);
  const {
    litOnly = preset.litOnly,
    goal = preset.goal ?? (typeof wiring.states === 'number' ? 'same' : 'off'),
    cells,
  } = options;
  // A cube that is spread into the options of another board does not bring its looks.
  const isLeftOver = options.positions === 'cube' && 'kind' in options;
  const { positions = impliedPositions(wiring) } = isLeftOver && !fitsCube(wiring) ? {} : options;
  if (litOnly && wiring.buttons) refuse('litOnly', 'left out with buttons', litOnly);
  return {
    kind: 'toggle',
    ...wiring,
    litOnly: checkBoolean('litOnly', litOnly),
    goal: checkGoal(wiring, goal),
    cells: cells === undefined ? [] : checkBoard(wiring, 'cells', cells),
    ...(positions !== undefined && { positions: checkPositions(wiring, positions) }),
    ...(checkBoolean('freePlay', options.freePlay) && { freePlay: true }),
  };
}

/** A puzzle that is not a plain grid is as large as its lists, in one row unless it says more. */
function impliedSize(options: ToggleOptions): ToggleOptions {
  const { rows, cols, cells, states, goal, effects, buttons, positions } = options;
  if (!(effects || buttons || positions || lengthOf(states)) || (rows && cols)) return {};
  const count =
    [cells, states, goal, effects, positions].map(lengthOf).find(Boolean) ??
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
  const lists = checkPresses('buttons', buttons, 1, MAX_DENSE_CELLS, MAX_DENSE_CELLS);
  return 1 + Math.max(0, ...lists.map((list) => cellOf(list.at(-1) ?? 0)));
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
  const dense = effects || buttons || lengthOf(states) || reachesFar(steps);
  const size = checkSize(rows, cols, dense ? MAX_DENSE_CELLS : MAX_CELLS);
  const holeList = checkList('holes', holes, 0, size, (cell) =>
    checkInteger('each of holes', cell, 0, size - 1),
  );
  const grid = {
    rows,
    cols,
    states: checkStates(states, size),
    pattern: steps,
    wrap: checkBoolean('wrap', wrap),
    holes: [...new Set(holeList)].sort((a, b) => a - b),
  };
  if (grid.holes.length === size) refuse('holes', `fewer than ${size}`, size);
  if (wrap && steps === 'hex' && rows % 2) refuse('rows', 'even to wrap hex', rows);

  const withoutHoles = (list: Effect[]): Effect[] =>
    list.filter((effect) => !isHole(grid, cellOf(effect)));
  return {
    ...grid,
    ...(effects !== undefined && {
      effects: checkPresses('effects', effects, size, size, size).map((list, cell) =>
        isHole(grid, cell) ? [] : withoutHoles(list),
      ),
    }),
    ...(buttons !== undefined && {
      buttons: checkPresses('buttons', buttons, 1, MAX_DENSE_CELLS, size).map(withoutHoles),
    }),
  };
}

function reachesFar(pattern: Wiring['pattern']): boolean {
  if (typeof pattern === 'string') return pattern === 'lines';
  return pattern.length > 25 || pattern.flat().some((step) => Math.abs(step) > 3);
}

function checkPattern(pattern: unknown): Wiring['pattern'] {
  return typeof pattern === 'string'
    ? checkOneOf('pattern', pattern, PATTERNS)
    : checkList('pattern', pattern, 0, MAX_DENSE_CELLS, (step) =>
        checkPair('each step', step, (length) =>
          checkInteger('each step', length, -MAX_DENSE_CELLS, MAX_DENSE_CELLS),
        ),
      );
}

function checkPair(
  name: string,
  pair: unknown,
  checkItem: (item: unknown, index: number) => number,
): [number, number] {
  return checkList(name, pair, 2, 2, checkItem) as [number, number];
}

function checkStates(states: unknown, size: number): Wiring['states'] {
  if (!lengthOf(states)) return checkInteger('states', states, 2, MAX_STATES);
  const list = checkList('states', states, size, size, (count) =>
    checkInteger('each of states', count, 2, MAX_STATES),
  );
  return list.every((count) => count === list[0]) ? list[0] : list;
}

function checkPresses(
  name: string,
  lists: unknown,
  fewest: number,
  most: number,
  size: number,
): Effect[][] {
  return checkList(name, lists, fewest, most, (list, press) =>
    checkEffects(`${name}[${press}]`, list, size),
  );
}

function checkEffects(name: string, list: unknown, size: number): Effect[] {
  const cellName = `each cell of ${name}`;
  const effects = checkList(name, list, 0, MAX_CELLS, (effect): Effect => {
    if (typeof effect !== 'object') return checkInteger(cellName, effect, 0, size - 1);
    const [cell, by] = checkPair(`each [cell, by] of ${name}`, effect, (item, index) =>
      index
        ? checkInteger(`each "by" of ${name}`, item, -MAX_BY, MAX_BY)
        : checkInteger(cellName, item, 0, size - 1),
    );
    return by === 1 ? cell : [cell, by];
  }).sort((a, b) => cellOf(a) - cellOf(b));
  for (let at = 1; at < effects.length; at++) {
    const cell = cellOf(effects[at]);
    if (cell !== cellOf(effects[at - 1])) continue;
    fail(
      'invalid-option',
      `${name} lists cell ${cell} twice. List it once, as [cell, by]: [${cell}, 2] is two states on, and [${cell}, -1] one back`,
    );
  }
  return effects;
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
  const size = wiring.rows * wiring.cols;
  const given = checkList('goal', goal, size, size, (state) => state);
  const filled = given.map((state) => (state === null ? 0 : state));
  return checkBoard(wiring, 'goal', filled).map((state, cell) =>
    given[cell] === null && !isHole(wiring, cell) ? null : state,
  );
}

function checkPositions({ rows, cols }: Wiring, positions: unknown): Puzzle['positions'] {
  if (positions === 'cube' && !fitsCube({ rows, cols })) {
    fail('invalid-option', 'The positions "cube" are for a net of 9 rows and 12 columns');
  }
  if (typeof positions === 'string') return checkOneOf('positions', positions, ['ring', 'cube']);
  const size = checkSize(rows, cols, MAX_DENSE_CELLS);
  return checkList('positions', positions, size, size, (position) =>
    checkPair('each of positions', position, (value) =>
      // -0 would not survive JSON.
      Number.isFinite(value) ? (value as number) + 0 : refuse('each x and y', 'a number', value),
    ),
  );
}
