import {
  changes,
  create,
  range,
  statesOf,
  touched,
  type Effect,
  type PatternName,
  type Puzzle,
  type Step,
} from '@lights/core';
import { cellsOf, edit, toggled } from './edits';
import { layoutOf } from './shape';

export type WiringName = PatternName | 'draw' | 'record';

/** A drawn pattern reaches this far from the pressed cell. */
const REACH = 3;
export const DRAWING_SIDE = 2 * REACH + 1;

export const recordingOf = ({ buttons, effects }: Puzzle): Effect[][] | undefined =>
  (buttons ?? effects) as Effect[][] | undefined;

export const pressesOf = (puzzle: Puzzle): number[] =>
  puzzle.buttons ? range(puzzle.buttons.length) : cellsOf(puzzle);

export const countRecorded = (puzzle: Puzzle): number =>
  recordingOf(puzzle)?.filter((list) => list.length).length ?? 0;

export const unrecorded = (puzzle: Puzzle): number[] =>
  pressesOf(puzzle).filter((move) => recordingOf(puzzle)?.[move].length === 0);

export function wiringOf(puzzle: Puzzle): WiringName {
  if (recordingOf(puzzle)) return 'record';
  return typeof puzzle.pattern === 'string' ? puzzle.pattern : 'draw';
}

/** A recording starts empty, and a drawing from what a press does now. */
export function setWiring(puzzle: Puzzle, wiring: WiringName): Puzzle {
  if (wiring === 'record') {
    return edit(puzzle, { buttons: undefined, effects: puzzle.cells.map(() => []) });
  }
  return edit(puzzle, {
    effects: undefined,
    pattern: wiring === 'draw' ? stepsOf(puzzle) : wiring,
    wrap: puzzle.wrap || layoutOf(puzzle) === 'ring',
  });
}

/** The switches that stay keep their recording. */
export function setSwitches(puzzle: Puzzle, count: number): Puzzle {
  const buttons = range(count).map((move) => puzzle.buttons?.[move] ?? []);
  return edit(puzzle, { buttons, effects: undefined, litOnly: false });
}

/** How far a press advances each cell, from 0 up. */
export function advancesOf(puzzle: Puzzle, move: number): number[] {
  const advances = puzzle.cells.map(() => 0);
  for (const [cell, by] of changes(puzzle, move)) {
    advances[cell] = (by + statesOf(puzzle, cell)) % statesOf(puzzle, cell);
  }
  return advances;
}

/** The same by the shorter way round, for the cells that change: three on, of four, is one back. */
export function turnsOf(puzzle: Puzzle, move: number): [cell: number, by: number][] {
  return advancesOf(puzzle, move).flatMap((by, cell): [number, number][] => {
    const states = statesOf(puzzle, cell);
    return by ? [[cell, by > states / 2 ? by - states : by]] : [];
  });
}

function setRecording(puzzle: Puzzle, recording: Effect[][]): Puzzle {
  return edit(puzzle, puzzle.buttons ? { buttons: recording } : { effects: recording });
}

export const setPress = (puzzle: Puzzle, move: number, effects: Effect[]): Puzzle =>
  setRecording(puzzle, (recordingOf(puzzle) ?? []).with(move, effects));

/** Records that a press moves a cell one step further, on or back. */
export function recordStep(puzzle: Puzzle, move: number, cell: number, step: number): Puzzle {
  const turns = new Map(turnsOf(puzzle, move));
  const by = ((turns.get(cell) ?? 0) + step) % statesOf(puzzle, cell);
  if (by) turns.set(cell, by);
  else turns.delete(cell);
  return setPress(puzzle, move, [...turns]);
}

/** A press at an edge does not show what it would do on its missing side. */
export function canCopyPress(puzzle: Puzzle, move: number): boolean {
  const { rows, cols } = puzzle;
  const effects = puzzle.effects && recordingOf(puzzle);
  if (!effects?.[move].length || !unrecorded(puzzle).length) return false;
  const isInside = (at: number, length: number): boolean =>
    length === 1 || (at > 0 && at < length - 1);
  const layout = layoutOf(puzzle);
  if (layout === 'ring' || layout === 'free') return layout === 'ring';
  return isInside(move % cols, cols) && isInside(Math.floor(move / cols), rows);
}

/** Gives each press that has no recording this one's, moved to its own place. */
export function copyPress(puzzle: Puzzle, move: number): Puzzle {
  const { rows, cols, cells } = puzzle;
  const effects = recordingOf(puzzle) ?? [];
  const isRing = layoutOf(puzzle) === 'ring';
  const rowOf = (cell: number): number => Math.floor(cell / cols);
  const turns = turnsOf(puzzle, move);
  const movedTo = (other: number): Effect[] =>
    turns.flatMap(([cell, by]): Effect[] => {
      if (isRing) return [[(cell - move + other + cells.length) % cells.length, by]];
      const row = rowOf(cell) - rowOf(move) + rowOf(other);
      const col = (cell % cols) - (move % cols) + (other % cols);
      return row >= 0 && row < rows && col >= 0 && col < cols ? [[row * cols + col, by]] : [];
    });
  return setRecording(
    puzzle,
    effects.map((list, other) => (list.length ? list : movedTo(other))),
  );
}

export const toggleStep = (puzzle: Puzzle, step: Step): Puzzle =>
  edit(puzzle, { pattern: toggled(puzzle.pattern as Step[], step) });

function stepsOf({ pattern }: Puzzle): readonly Step[] {
  if (typeof pattern !== 'string') return pattern;
  const size = DRAWING_SIDE ** 2;
  const cells = Array<number>(size).fill(0);
  const sample = create({ rows: DRAWING_SIDE, cols: DRAWING_SIDE, pattern, cells });
  return touched(sample, (size - 1) / 2).map(stepAt);
}

/** The step that a cell of the drawing stands for. */
export function stepAt(cell: number): Step {
  return [Math.floor(cell / DRAWING_SIDE) - REACH, (cell % DRAWING_SIDE) - REACH];
}
