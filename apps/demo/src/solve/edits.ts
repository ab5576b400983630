import {
  create,
  decode,
  isHole,
  range,
  statesOf,
  touched,
  type GoalName,
  type PatternName,
  type Puzzle,
  type Step,
  type ToggleOptions,
} from '@lights/core';

// Each edit gives a checked puzzle, or throws the engine's reason for refusing it.

export type WiringName = PatternName | 'draw' | 'record';

/** A drawn pattern reaches this far from the pressed cell. */
export const REACH = 3;

export const edit = (puzzle: Puzzle, changes: ToggleOptions): Puzzle =>
  create({ ...puzzle, ...changes });

const toggled = <Item>(list: readonly Item[], item: Item): Item[] =>
  list.some((other) => `${other}` === `${item}`)
    ? list.filter((other) => `${other}` !== `${item}`)
    : [...list, item];

const cycled = (states: readonly number[], cell: number, count: number): number[] =>
  states.with(cell, (states[cell] + 1) % count);

export const cycleCell = (puzzle: Puzzle, cell: number): Puzzle =>
  edit(puzzle, { cells: cycled(puzzle.cells, cell, statesOf(puzzle, cell)) });

export const cycleGoal = (puzzle: Puzzle, cell: number): Puzzle =>
  edit(puzzle, { goal: cycled(pictureOf(puzzle), cell, statesOf(puzzle, cell)) });

export const toggleHole = (puzzle: Puzzle, cell: number): Puzzle =>
  edit(puzzle, { holes: toggled(puzzle.holes, cell) });

export const toggleStep = (puzzle: Puzzle, step: Step): Puzzle =>
  edit(puzzle, { pattern: toggled(puzzle.pattern as Step[], step) });

export const setEffect = (puzzle: Puzzle, pressed: number, cells: readonly number[]): Puzzle =>
  edit(puzzle, { effects: effectsOf(puzzle).with(pressed, cells) });

export const toggleEffect = (puzzle: Puzzle, pressed: number, cell: number): Puzzle =>
  setEffect(puzzle, pressed, toggled(touched(puzzle, pressed), cell));

export const clear = (puzzle: Puzzle): Puzzle => edit(puzzle, { cells: puzzle.cells.map(() => 0) });

export function pictureOf({ goal, cells }: Puzzle): readonly number[] {
  return typeof goal === 'string'
    ? cells.map(() => (goal === 'on' ? 1 : 0))
    : goal.map((state) => state ?? 0);
}

export const setGoal = (puzzle: Puzzle, goal: GoalName | 'picture'): Puzzle =>
  edit(puzzle, { goal: goal === 'picture' ? pictureOf(puzzle) : goal });

export function setStates(puzzle: Puzzle, states: number): Puzzle {
  const fit = (list: readonly number[]): number[] =>
    list.map((state) => Math.min(state, states - 1));
  const { cells, goal } = puzzle;
  return edit(puzzle, {
    states,
    cells: fit(cells),
    goal: typeof goal === 'string' ? goal : fit(pictureOf(puzzle)),
  });
}

const effectsOf = (puzzle: Puzzle): readonly (readonly number[])[] =>
  puzzle.cells.map((_, cell) => touched(puzzle, cell));

export function wiringOf({ effects, pattern }: Puzzle): WiringName {
  return effects ? 'record' : typeof pattern === 'string' ? pattern : 'draw';
}

/** A drawing or a recording starts from what a press does now. */
export function setWiring(puzzle: Puzzle, wiring: WiringName): Puzzle {
  if (wiring === 'record') {
    // Ask the engine first: to list the effects of a board past its limit would be slow.
    edit(puzzle, { effects: puzzle.cells.map(() => []) });
    return edit(puzzle, { effects: effectsOf(puzzle) });
  }
  return edit(puzzle, {
    effects: undefined,
    pattern: wiring === 'draw' ? stepsOf(puzzle) : wiring,
  });
}

function stepsOf({ pattern }: Puzzle): readonly Step[] {
  if (typeof pattern !== 'string') return pattern;
  const side = 2 * REACH + 1;
  const sample = create({ rows: side, cols: side, pattern, cells: Array(side ** 2).fill(0) });
  return touched(sample, (side ** 2 - 1) / 2).map(stepAt);
}

/** The step that a cell of the drawing stands for. */
export function stepAt(cell: number): Step {
  const side = 2 * REACH + 1;
  return [Math.floor(cell / side) - REACH, (cell % side) - REACH];
}

/** Adds or drops rows at the bottom and columns at the right. All else stays where it is. */
export function resize(puzzle: Puzzle, rows: number, cols: number): Puzzle {
  const oldCells = range(rows * cols).map((cell) => {
    const [row, col] = [Math.floor(cell / cols), cell % cols];
    return row < puzzle.rows && col < puzzle.cols ? row * puzzle.cols + col : -1;
  });
  const carried = (states: readonly number[]): number[] => oldCells.map((old) => states[old] ?? 0);
  const moved = (cells: readonly number[]): number[] =>
    cells.flatMap((old) => {
      const [row, col] = [Math.floor(old / puzzle.cols), old % puzzle.cols];
      return row < rows && col < cols ? row * cols + col : [];
    });
  const { goal, effects } = puzzle;
  return edit(puzzle, {
    rows,
    cols,
    cells: carried(puzzle.cells),
    goal: typeof goal === 'string' ? goal : carried(pictureOf(puzzle)),
    holes: moved(puzzle.holes),
    effects:
      effects && oldCells.map((old, cell) => (old < 0 ? [cell] : moved(touched(puzzle, old)))),
  });
}

/** A typed board takes the rules that are set, as far as they fit its size. A code has its own. */
export function paste(puzzle: Puzzle, text: string): Puzzle {
  const alone = decode(text);
  const states = Math.max(statesOf(puzzle, 0), statesOf(alone, 0));
  if (alone.rows === puzzle.rows && alone.cols === puzzle.cols) {
    return decode(text, { ...puzzle, states });
  }
  const { pattern, wrap, litOnly, goal } = puzzle;
  return decode(text, {
    states,
    pattern,
    wrap,
    litOnly,
    goal: typeof goal === 'string' ? goal : 'off',
  });
}

export const cellsOf = (puzzle: Puzzle): number[] =>
  range(puzzle.cells.length).filter((cell) => !isHole(puzzle, cell));
