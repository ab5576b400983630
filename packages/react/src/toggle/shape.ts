import type { Puzzle, Size } from '@lights/core';

/** How a cell that comes round shows its state. A `'lamp'` of more than two states shows a number too. */
export type Face = 'lamp' | 'dial' | 'arrow';

export interface FaceProps {
  /**
   * Draws cells as lamps, dials or arrows. State 0 points up, and the rest follow clockwise. A cell
   * that stops is always a slider.
   * @default 'lamp'
   */
  readonly face?: Face | undefined;
  /** Shows each cell's number, and calls it by that. @default true in a ring, a free layout or a stack of sliders */
  readonly numbered?: boolean | undefined;
}

/** All that the names and the faces of cells depend on. No move changes it. */
export interface Shape extends Size, Pick<Puzzle, 'states' | 'ends'> {
  readonly face: Face;
  readonly isNumbered: boolean;
  /** The holes that a player does not count: they lie round a hexagon or a cube, and are no gaps in a grid. */
  readonly uncounted: readonly number[];
  /** Whether each cell has an arrow for each direction of its press. */
  readonly hasArrows: boolean;
}

/** Whether the cells stand in a ring or a free layout, and so have no rows and columns. */
export function isPlaced({ positions }: Puzzle): boolean {
  return !!positions && positions !== 'cube';
}

/** Whether the board is one line of sliders, which lie one under another so that each can be long. */
export function isStack({ ends, rows, cols, positions }: Puzzle): boolean {
  return ends === 'stop' && !positions && (rows === 1 || cols === 1);
}

export function isHex(game: Puzzle): boolean {
  const { pattern, effects, buttons } = game;
  return pattern === 'hex' && !effects && !buttons && !isPlaced(game) && !isStack(game);
}

export function shapeOf(game: Puzzle, { face = 'lamp', numbered }: FaceProps): Shape {
  const { rows, cols, states, ends } = game;
  return {
    ...(isStack(game) ? { rows: rows * cols, cols: 1 } : { rows, cols }),
    states,
    ends,
    face,
    isNumbered: numbered ?? (isPlaced(game) || isStack(game)),
    uncounted: isHex(game) || game.positions === 'cube' ? game.holes : [],
    hasArrows: !!game.reversible && !game.buttons,
  };
}

export function faceOf({ ends, face }: Shape, cell: number): Face | 'slider' {
  return ends === 'stop' || ends?.[cell] === 'stop' ? 'slider' : face;
}

export function statesIn({ states }: Shape, cell: number): number {
  return typeof states === 'number' ? states : states[cell];
}

/** A cell's column, from 0, as a player counts along its row. */
export function columnOf({ cols, uncounted }: Shape, cell: number): number {
  function holesBefore(end: number): number {
    let low = 0;
    for (let high = uncounted.length; low < high;) {
      const middle = (low + high) >> 1;
      if (uncounted[middle] < end) low = middle + 1;
      else high = middle;
    }
    return low;
  }
  const col = cell % cols;
  return col - holesBefore(cell) + holesBefore(cell - col);
}
