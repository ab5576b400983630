import {
  checkBoolean,
  checkCells,
  checkInteger,
  checkList,
  checkOneOf,
  checkSize,
  refuse,
} from '../check';
import { isHole, PATTERNS } from './patterns';
import { PRESETS, RECIPES } from './presets';
import type { GoalName, Puzzle, ToggleOptions } from './types';

/** The most cells of a board whose presses stay near the pressed cell. */
export const MAX_CELLS = 1_000_000;
/** The most cells with `lines`, `effects`, or a list of more than 25 steps or a step past 3. */
export const MAX_DENSE_CELLS = 2500;

/** Checks the options, and gives their puzzle. Its `cells` are empty if it is still to be dealt. */
export function checkOptions(options: ToggleOptions): Puzzle {
  const preset =
    options.preset === undefined ? {} : RECIPES[checkOneOf('preset', options.preset, PRESETS)]();
  const {
    rows = preset.rows ?? 3,
    cols = preset.cols ?? 3,
    states = preset.states ?? 2,
    pattern = preset.pattern ?? 'plus',
    wrap = preset.wrap,
    holes = preset.holes ?? [],
    effects = options.pattern ? undefined : preset.effects,
    litOnly = preset.litOnly,
    goal = preset.goal ?? 'same',
    cells,
  } = options;
  if (preset.holes ?? preset.effects) {
    checkOneOf(`rows of ${options.preset}`, rows, [preset.rows]);
    checkOneOf(`cols of ${options.preset}`, cols, [preset.cols]);
  }

  const steps = checkPattern(pattern);
  const dense =
    effects ||
    (typeof steps === 'string'
      ? steps === 'lines'
      : steps[25] || steps.flat().some((step) => step * step > 9));
  const size = checkSize(rows, cols, dense ? MAX_DENSE_CELLS : MAX_CELLS);
  const checkIndexes = (name: string, list: unknown): number[] =>
    [
      ...new Set(
        checkList(name, list, 0, size, (cell) =>
          checkInteger(`each of ${name}`, cell, 0, size - 1),
        ),
      ),
    ].sort((a, b) => a - b);
  const wiring = {
    rows,
    cols,
    states: checkInteger('states', states, 2, 16),
    pattern: steps,
    wrap: checkBoolean('wrap', wrap),
    holes: checkIndexes('holes', holes),
  };
  if (wiring.holes.length === size) refuse('holes', `fewer than ${size}`, size);
  if (wrap && steps === 'hex' && rows % 2) refuse('rows', 'even to wrap hex', rows);

  const checkStates = (name: string, list: unknown): number[] => {
    const board = checkCells(name, list, size, states - 1);
    for (const hole of wiring.holes) board[hole] = 0;
    return board;
  };
  return {
    kind: 'toggle',
    ...wiring,
    ...(effects !== undefined && {
      effects: checkList('effects', effects, size, size, (list, cell) =>
        checkIndexes(`effects[${cell}]`, list).filter(
          (other) => !isHole(wiring, cell) && !isHole(wiring, other),
        ),
      ),
    }),
    litOnly: checkBoolean('litOnly', litOnly),
    goal:
      typeof goal === 'string'
        ? checkOneOf<GoalName>('goal', goal, ['same', 'off', 'on'])
        : checkStates('goal', goal),
    cells: cells === undefined ? [] : checkStates('cells', cells),
  };
}

function checkPattern(pattern: unknown): Puzzle['pattern'] {
  return typeof pattern === 'string'
    ? checkOneOf('pattern', pattern, PATTERNS)
    : checkList(
        'pattern',
        pattern,
        0,
        MAX_DENSE_CELLS,
        (step) =>
          checkList('each step', step, 2, 2, (length) =>
            checkInteger('each step', length, -MAX_DENSE_CELLS, MAX_DENSE_CELLS),
          ) as [number, number],
      );
}
