// What a move does, for puzzles that are known to be sound. A mechanism is a puzzle with more than
// presses that add, cells that wrap and one goal.
import { modulo, range } from '../../base/grid';
import type { Press, PressParts, Puzzle, Refusal, ToggleOptions } from '../types';
import { amountOf, cellOf, effectsOf, partsGiven, pressCount, statesOf, stops } from './patterns';
import { matches } from './rules';

export function isList(value: unknown): value is ArrayLike<unknown> {
  return !!value && typeof value === 'object' && 'length' in value;
}

/** Whether a goal is a list of boards, and not one board. */
export function listsBoards(goal: unknown): goal is ArrayLike<ArrayLike<unknown>> {
  return isList(goal) && isList(goal[0]);
}

/** Exact for a puzzle. It takes unchecked options too, and then errs towards `true`. */
export function isMechanism(rules: ToggleOptions): boolean {
  const { ends = 'wrap', reversible, forbidden, goal, buttons, effects } = rules;
  const presses = buttons ?? effects;
  return (
    !!(ends !== 'wrap' || reversible || forbidden || listsBoards(goal)) ||
    (isList(presses) && Array.prototype.some.call(presses, (press) => !isList(press)))
  );
}

/** Every cell that a press names. */
export function cellsIn(press: Press): number[] {
  const { when = [], add = [], cycles = [], set = [] } = partsGiven(press);
  return [...[...when, ...set].map(([cell]) => cell), ...add.map(cellOf), ...cycles.flat()];
}

/** Lit-only is one more condition: that the pressed cell is in any state but 0. */
export function conditionsOf(puzzle: Puzzle, press: number): PressParts['when'] {
  const { when = [] } = partsGiven((puzzle.buttons ?? puzzle.effects)?.[press]);
  return puzzle.litOnly ? [[press, range(statesOf(puzzle, press)).slice(1)], ...when] : when;
}

export function unmet(when: PressParts['when'], cells: number[]): Refusal | undefined {
  const failed = when.find(([cell, states]) => !states.includes(cells[cell]));
  return failed && { reason: 'condition', cell: failed[0], states: failed[1] };
}

/** All parts of a move. Those of a press backwards are turned round. */
export function partsOf(puzzle: Puzzle, move: number): PressParts {
  const press = move % pressCount(puzzle);
  const given = partsGiven((puzzle.buttons ?? puzzle.effects)?.[press]);
  const { repeat = false, cycles = [], set = [] } = given;
  const add = effectsOf(puzzle, press);
  const parts = { when: conditionsOf(puzzle, press), add, repeat, cycles, set };
  if (move === press) return parts;
  return {
    ...parts,
    add: add.map((effect) => [cellOf(effect), -amountOf(effect)]),
    cycles: cycles.map((cycle) => [...cycle].reverse()).reverse(),
  };
}

/** Makes a move in place. Where it gives a refusal, `cells` are of no more use. */
export function attempt(puzzle: Puzzle, cells: number[], move: number): Refusal | undefined {
  const { when, add, repeat, cycles, set } = partsOf(puzzle, move);
  const refusal = unmet(when, cells);
  if (refusal) return refusal;
  let times = repeat ? Infinity : 1;
  for (const effect of add) {
    const cell = cellOf(effect);
    if (!stops(puzzle, cell)) continue;
    const by = amountOf(effect);
    const room = by < 0 ? cells[cell] : statesOf(puzzle, cell) - 1 - cells[cell];
    times = Math.min(times, Math.floor(room / Math.abs(by)));
    if (!times) return { reason: 'jam', cell, end: by < 0 ? 'low' : 'high' };
  }
  for (const effect of add) {
    const cell = cellOf(effect);
    cells[cell] = modulo(cells[cell] + times * amountOf(effect), statesOf(puzzle, cell));
  }
  for (const cycle of cycles) turn(cycle, cells);
  for (const [cell, state] of set) cells[cell] = state;
  const index = puzzle.forbidden?.findIndex((board) => matches(board, cells)) ?? -1;
  return index < 0 ? undefined : { reason: 'forbidden', index };
}

/** Moves each cell's value to the next cell of the cycle, in place. */
export function turn(cycle: number[], values: number[]): void {
  const before = cycle.map((cell) => values[cell]);
  cycle.forEach((cell, at) => (values[cell] = before.at(at - 1) as number));
}
