import {
  changes,
  create,
  statesOf,
  touched,
  type PatternName,
  type Press,
  type Puzzle,
  type Step,
} from '@lights/core';
import { range, stops } from '@lights/core/internal';
import { cellsOf, edit, toggled } from './edits';
import { isBlank, partsAt, placePress, pack, recordingOf, withPair, type Parts } from './press';
import { layoutOf } from './shape';

export type WiringName = PatternName | 'draw' | 'record';

/** A drawn pattern reaches this far from the pressed cell. */
const REACH = 3;
export const DRAWING_SIDE = 2 * REACH + 1;

export const pressesOf = (puzzle: Puzzle): number[] =>
  puzzle.buttons ? range(puzzle.buttons.length) : cellsOf(puzzle);

export const countRecorded = (puzzle: Puzzle): number =>
  recordingOf(puzzle)?.filter((press) => !isBlank(press)).length ?? 0;

export function unrecorded(puzzle: Puzzle): number[] {
  const recording = recordingOf(puzzle);
  return recording ? pressesOf(puzzle).filter((move) => isBlank(recording[move])) : [];
}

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

/** How far a press moves each cell that it changes. One that wraps takes the shorter way round. */
export function turnsOf(puzzle: Puzzle, move: number): [cell: number, by: number][] {
  const amounts = recordingOf(puzzle) ? partsAt(puzzle, move).add : changes(puzzle, move);
  return amounts.flatMap(([cell, by]): [number, number][] => {
    if (stops(puzzle, cell)) return [[cell, by]];
    const states = statesOf(puzzle, cell);
    const on = modulo(by, states);
    return on ? [[cell, on > states / 2 ? on - states : on]] : [];
  });
}

const modulo = (number: number, states: number): number => ((number % states) + states) % states;

export const turnOf = (puzzle: Puzzle, move: number, cell: number): number =>
  new Map(turnsOf(puzzle, move)).get(cell) ?? 0;

/** Where a press takes each cell from state 0, round the back if need be. */
export function advancesOf(puzzle: Puzzle, move: number): number[] {
  const turns = new Map(turnsOf(puzzle, move));
  return puzzle.cells.map((_, cell) => modulo(turns.get(cell) ?? 0, statesOf(puzzle, cell)));
}

function setRecording(puzzle: Puzzle, recording: Press[]): Puzzle {
  return edit(puzzle, puzzle.buttons ? { buttons: recording } : { effects: recording });
}

export const setPress = (puzzle: Puzzle, move: number, press: Press): Puzzle =>
  setRecording(puzzle, (recordingOf(puzzle) ?? []).with(move, press));

export const setParts = (puzzle: Puzzle, move: number, parts: Partial<Parts>): Puzzle =>
  setPress(puzzle, move, pack({ ...partsAt(puzzle, move), ...parts }));

/** Records how far a press moves a cell. A whole round is no move. */
export const recordTurn = (puzzle: Puzzle, move: number, cell: number, by: number): Puzzle =>
  setParts(puzzle, move, {
    add: withPair(partsAt(puzzle, move).add, cell, by % statesOf(puzzle, cell)),
  });

/** Records that a press moves a cell one step further, on or back. */
export const recordStep = (puzzle: Puzzle, move: number, cell: number, step: number): Puzzle =>
  recordTurn(puzzle, move, cell, turnOf(puzzle, move, cell) + step);

/** A press at an edge does not show what it would do on its missing side. */
export function canCopyPress(puzzle: Puzzle, move: number): boolean {
  const { rows, cols, effects } = puzzle;
  if (!effects || isBlank(effects[move]) || !unrecorded(puzzle).length) return false;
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
  const movedTo = (other: number): Press =>
    placePress(effects[move], (cell) => {
      if (isRing) return modulo(cell - move + other, cells.length);
      const row = rowOf(cell) - rowOf(move) + rowOf(other);
      const col = (cell % cols) - (move % cols) + (other % cols);
      return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : undefined;
    });
  return setRecording(
    puzzle,
    effects.map((press, other) => (isBlank(press) ? movedTo(other) : press)),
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
