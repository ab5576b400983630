import { pressOf, statesOf, whyNot, type Puzzle } from '@lights/core';
import { carries, isMechanism } from '@lights/core/internal';
import type { CellProps } from '../board/types';
import type { AllLabels } from '../labels/common';
import type { Words } from '../labels/phrase';
import type { ToggleLabelSet } from './labels';
import { runsOf, sideOf, type Side } from './moves';
import { columnOf, faceOf, isPlaced, statesIn, type Shape } from './shape';
import { turnsOf } from './states';

export type ToggleWords = Words<AllLabels<ToggleLabelSet>>;

/** The strings that cells are named with. Each stays the same from render to render. */
export type CellWords = Pick<ToggleWords, 'cellName' | 'position' | 'state' | 'direction' | 'way'>;

/** What a board's cells, states and arrows are called. */
export interface Names {
  readonly cell: (cell: number) => string;
  readonly state: (cell: number, state: number) => string;
  readonly arrow: (cell: number, side: Side) => string;
}

/** A list of more cells or states than this is too long to hear. */
const MAX_TOLD = 6;
/** The status line has room for so many runs of a solution, within so many letters. */
const MAX_RUNS = 4;
const MAX_LETTERS = 80;

export function namesOf(shape: Shape, labels: CellWords): Names {
  const name = (cell: number): string =>
    labels.cellName(
      cell + 1,
      labels.position(Math.floor(cell / shape.cols) + 1, columnOf(shape, cell) + 1),
      shape.isNumbered ? faceOf(shape, cell) : 'position',
    );
  return {
    cell: name,
    state: (cell, state) =>
      labels[faceOf(shape, cell) === 'arrow' ? 'direction' : 'state'](state, statesIn(shape, cell)),
    arrow(cell, side) {
      const turn = side === 'left' ? 'back' : 'on';
      return labels.way(name(cell), faceOf(shape, cell) === 'slider' ? side : turn);
    },
  };
}

/** The attributes of a cell's arrow. The grid hears its clicks, and the cell keeps the focus. */
export function arrowProps(names: Names, cell: number, side: Side): CellProps {
  return { role: 'button', 'data-side': side, 'aria-label': names.arrow(cell, side) };
}

/** The name of the switch or cell that a move presses, with its direction. */
export function nameMove(game: Puzzle, move: number, names: Names, labels: ToggleWords): string {
  const { press, backwards } = pressOf(game, move);
  if (!game.buttons) {
    return game.reversible ? names.arrow(press, sideOf(game, move)) : names.cell(press);
  }
  const name = labels.switchName(press + 1);
  return backwards ? labels.way(name, 'back') : name;
}

/** The start of a solution whose order matters. */
export function listRuns(
  game: Puzzle,
  moves: readonly number[],
  names: Names,
  labels: ToggleWords,
): string {
  const told: string[] = [];
  let left = moves.length;
  for (const [move, times] of runsOf(moves, MAX_RUNS)) {
    const run = labels.run(nameMove(game, move, names, labels), times);
    if (told.length && told.join().length + run.length > MAX_LETTERS) break;
    told.push(run);
    left -= times;
  }
  return told.reduce((first, next) => labels.andThen(first, next)) + (left ? '…' : '');
}

/** Why a press is not allowed, if it is not. */
export function describeRefusal(
  game: Puzzle,
  move: number,
  names: Names,
  labels: ToggleWords,
): string | undefined {
  const refusal = whyNot(game, move);
  if (!refusal) return undefined;
  if (!('cell' in refusal)) return labels.forbidden;
  const { cell } = refusal;
  if (refusal.reason === 'jam') return labels.jammed(names.cell(cell), refusal.end);
  const isListed = refusal.states.length <= MAX_TOLD;
  const states = (isListed ? refusal.states : [game.cells[cell]]).map((state) =>
    names.state(cell, state),
  );
  const list = new Intl.ListFormat(labels.lang, { type: 'disjunction' }).format(states);
  return labels.unmet(names.cell(cell), list, isListed);
}

/** What a switch would do. */
export function describeSwitch(
  game: Puzzle,
  move: number,
  names: Names,
  labels: ToggleWords,
): string {
  const carried = carries(game, move);
  if (carried.length && carried.length <= MAX_TOLD) {
    const told = carried.map(([from, to]) => labels.carry(names.cell(from), names.cell(to)));
    return labels.carries(labels.list(told));
  }
  const turns = turnsOf(game, move);
  if (!turns.length || turns.length > MAX_TOLD) return labels.changesMany(turns.length);
  const told = turns.map(([cell, by]) => labels.change(names.cell(cell), by, statesOf(game, cell)));
  return labels.changes(labels.list(told));
}

/** What a press has done. Where no pattern tells which cells changed, they are named. */
export function describePress(
  before: Puzzle,
  game: Puzzle,
  move: number,
  names: Names,
  labels: ToggleWords,
): string {
  const describe = (cell: number): string =>
    labels.cell(names.cell(cell), names.state(cell, game.cells[cell]));
  const changed = turnsOf(before, move).map(([cell]) => cell);
  const name = nameMove(game, move, names, labels);
  const hasNoPattern = game.buttons || isPlaced(game) || isMechanism(game);
  if (hasNoPattern && changed.length && changed.length <= MAX_TOLD) {
    return labels.pressedAndNow(name, labels.list(changed.map(describe)));
  }
  return labels.pressed(game.buttons || game.reversible ? name : describe(move), changed.length);
}
