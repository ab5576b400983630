import { statesOf, type Puzzle } from '@lights/core';
import { positionOf } from '../board/position';
import type { AllLabels } from '../labels/common';
import type { Words } from '../labels/phrase';
import type { ToggleLabelSet } from './labels';
import { turnsOf } from './states';

/** How a cell shows its state. A `'lamp'` of more than two states shows a number too. */
export type Face = 'lamp' | 'dial' | 'arrow';

export interface FaceProps {
  /** Draws cells as lamps, dials or arrows. State 0 points up, and the rest follow clockwise. @default 'lamp' */
  readonly face?: Face | undefined;
  /** Shows each cell's number, and calls it by that. @default true in a ring or a free layout */
  readonly numbered?: boolean | undefined;
}

export type ToggleWords = Words<AllLabels<ToggleLabelSet>>;

/** A screen reader hears each change of a press that makes no more than this many. */
const MAX_TOLD = 6;

export function nameCell(
  labels: Pick<ToggleWords, 'cellName' | 'position'>,
  cols: number,
  cell: number,
  calledBy: Face | 'position',
): string {
  return labels.cellName(cell + 1, positionOf(labels.position, cols, cell), calledBy);
}

/** Whether the cells stand in a ring or a free layout, and so have no rows and columns. */
export function isPlaced({ positions }: Pick<Puzzle, 'positions'>): boolean {
  return !!positions && positions !== 'cube';
}

export function calledBy(game: Puzzle, { face = 'lamp', numbered }: FaceProps): Face | 'position' {
  return (numbered ?? isPlaced(game)) ? face : 'position';
}

/** The name of the switch or cell that a move presses. */
export function nameMove(game: Puzzle, move: number, look: FaceProps, labels: ToggleWords): string {
  if (game.buttons) return labels.switchName(move + 1);
  return nameCell(labels, game.cols, move, calledBy(game, look));
}

/** What a switch would do. */
export function describeSwitch(
  game: Puzzle,
  move: number,
  look: FaceProps,
  labels: ToggleWords,
): string {
  const turns = turnsOf(game, move);
  if (!turns.length || turns.length > MAX_TOLD) return labels.changesMany(turns.length);
  const told = turns.map(([cell, by]) =>
    labels.change(
      nameCell(labels, game.cols, cell, calledBy(game, look)),
      by,
      statesOf(game, cell),
    ),
  );
  return labels.changes(labels.list(told));
}

/** What a press has done. Where no pattern tells which cells changed, they are named. */
export function describePress(
  game: Puzzle,
  move: number,
  look: FaceProps,
  labels: ToggleWords,
): string {
  const nameState = look.face === 'arrow' ? labels.direction : labels.state;
  const describe = (cell: number): string =>
    labels.cell(
      nameCell(labels, game.cols, cell, calledBy(game, look)),
      nameState(game.cells[cell], statesOf(game, cell)),
    );
  const changed = turnsOf(game, move).map(([cell]) => cell);
  const name = nameMove(game, move, look, labels);
  if ((game.buttons || isPlaced(game)) && changed.length && changed.length <= MAX_TOLD) {
    return labels.pressedAndNow(name, labels.list(changed.map(describe)));
  }
  return labels.pressed(game.buttons ? name : describe(move), changed.length);
}
