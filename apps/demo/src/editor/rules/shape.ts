import { statesOf, type Press, type Puzzle, type ToggleOptions } from '@lights/core';
import { range } from '@lights/core/internal';
import { edit, picturesOf, mostStates, toggled, type Picture } from './edits';
import { placePress } from './press';

export type LayoutName = 'row' | 'ring' | 'grid' | 'free';

/** A free layout is placed on a square of this many spots a side. */
export const SPOTS = 7;

export function layoutOf({ rows, positions }: Puzzle): LayoutName {
  if (Array.isArray(positions)) return 'free';
  if (positions === 'ring') return 'ring';
  return rows === 1 ? 'row' : 'grid';
}

export const toggleHole = (puzzle: Puzzle, cell: number): Puzzle =>
  edit(puzzle, { holes: toggled(puzzle.holes, cell) });

/** Makes a puzzle of another shape. `oldCells` has the old index of each new cell, or -1. */
function carry(puzzle: Puzzle, oldCells: number[], shape: ToggleOptions): Puzzle {
  const { cells, states, goal, holes, effects, buttons, ends, forbidden } = puzzle;
  const newCells = new Map(oldCells.map((old, cell) => [old, cell]));
  const moved = (press: Press): Press => placePress(press, (old) => newCells.get(old));
  const redrawn = (picture: Picture, added: number | null): Picture =>
    oldCells.map((old) => (old < 0 ? added : picture[old]));
  return edit(puzzle, {
    cells: oldCells.map((old) => cells[old] ?? 0),
    states: Array.isArray(states)
      ? oldCells.map((old) => (old < 0 ? mostStates(puzzle) : statesOf(puzzle, old)))
      : states,
    ends: Array.isArray(ends) ? oldCells.map((old) => ends[Math.max(0, old)]) : ends,
    goal: Array.isArray(goal) ? picturesOf(puzzle).map((picture) => redrawn(picture, 0)) : goal,
    // One that names a cell that has gone would forbid more than it did.
    forbidden: forbidden
      ?.filter((picture) => picture.every((state, old) => state === null || newCells.has(old)))
      .map((picture) => redrawn(picture, null)),
    holes: holes.flatMap((old) => newCells.get(old) ?? []),
    effects: effects && oldCells.map((old) => moved(effects[old] ?? [])),
    buttons: buttons?.map(moved),
    positions: undefined,
    ...shape,
  });
}

/** Adds or drops rows at the bottom and columns at the right. All else stays where it is. */
export function resize(puzzle: Puzzle, rows: number, cols: number): Puzzle {
  const oldCells = range(rows * cols).map((cell) => {
    const [row, col] = [Math.floor(cell / cols), cell % cols];
    return row < puzzle.rows && col < puzzle.cols ? row * puzzle.cols + col : -1;
  });
  return carry(puzzle, oldCells, { rows, cols });
}

/** The same for a row or a ring. */
export function setCount(puzzle: Puzzle, count: number): Puzzle {
  const oldCells = range(count).map((cell) => (cell < puzzle.cells.length ? cell : -1));
  return carry(puzzle, oldCells, { rows: 1, cols: count, positions: puzzle.positions });
}

/** A grid keeps its first row. Between the other layouts, all things stay. A new grid has `rows`. */
export function setLayout(puzzle: Puzzle, layout: LayoutName, rows = 3): Puzzle {
  const from = layoutOf(puzzle);
  if (layout === from) return puzzle;
  const count = Math.min(from === 'grid' ? puzzle.cols : puzzle.cells.length, SPOTS ** 2);
  const row = carry(puzzle, range(count), {
    rows: 1,
    cols: count,
    pattern: 'plus',
    wrap: false,
    holes: [],
  });
  if (layout === 'row') return row;
  if (layout === 'grid') return resize(row, rows, count);
  if (layout === 'ring') return edit(row, { positions: 'ring', wrap: true });
  return edit(row, {
    positions: range(count).map(pointAt),
    effects: row.buttons ? undefined : (row.effects ?? row.cells.map(() => [])),
  });
}

const pointAt = (spot: number): [number, number] => [spot % SPOTS, Math.floor(spot / SPOTS)];

/** The spot of each thing of a free layout, unless one of them stands on none. */
export function spotsOf({ positions }: Puzzle): number[] | undefined {
  const fits = (value: number): boolean => Number.isInteger(value) && value >= 0 && value < SPOTS;
  if (!Array.isArray(positions) || !positions.flat().every(fits)) return undefined;
  return positions.map(([x, y]) => y * SPOTS + x);
}

/** Puts a thing on a spot, as the last one, or takes away the one that stands there. */
export function toggleSpot(puzzle: Puzzle, spot: number): Puzzle {
  const old = spotsOf(puzzle) ?? [];
  const spots = toggled(old, spot);
  if (!spots.length) throw new Error('A puzzle needs one thing at least: place another one first');
  return carry(
    puzzle,
    spots.map((each) => old.indexOf(each)),
    { rows: 1, cols: spots.length, positions: spots.map(pointAt) },
  );
}
