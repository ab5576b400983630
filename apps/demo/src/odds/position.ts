import type { Size } from '@lights/core';
import { range } from '@lights/core/internal';
import {
  FLAGGED,
  fromPositionText,
  HIDDEN,
  toPositionText,
  type MinesView,
} from '@lights/core/mines';
import { openDraft, type Workbench } from '../solve/useBoardInRoute';
import { usualMines } from './usualMines';

const EXAMPLE = `9x9x10
0001HHHHH
0001HHHHH
00012HHHH
00001HHHH
11001HHHH
H2112HHHH
HHHHHHHHH
HHHHHHHHH
HHHHHHHHH`;

/** In a route, a position is its text with `-` for each line break. */
export const BENCH: Workbench<MinesView> = {
  route: '/odds',
  draft: openDraft('odds'),
  write: (view) => toPositionText(view).trim().replaceAll('\n', '-'),
  read: (code) => fromPositionText(code.replaceAll('-', '\n')),
  example: () => fromPositionText(EXAMPLE),
};

/** Makes a cell what a brush says. The flag brush also takes a flag away. */
export function paint(view: MinesView, cell: number, brush: number): MinesView {
  const { cells, flags = [] } = view;
  const others = flags.filter((flag) => flag !== cell);
  const plantsFlag = brush === FLAGGED && others.length === flags.length;
  return {
    ...view,
    cells: cells.with(cell, brush === FLAGGED ? HIDDEN : brush),
    flags: plantsFlag ? [...others, cell] : others,
  };
}

export const clear = (view: MinesView): MinesView => ({
  ...view,
  cells: view.cells.map(() => HIDDEN),
  flags: [],
});

/** Keeps the cells at the top left. A total that was the usual one stays the usual one. */
export function resize(view: MinesView, size: Size): MinesView {
  const { rows, cols } = size;
  const flags = new Set(view.flags);
  const sources = range(rows * cols).map((cell) => {
    const [row, col] = [Math.floor(cell / cols), cell % cols];
    return row < view.rows && col < view.cols ? row * view.cols + col : -1;
  });
  const wasUsual = view.mines === usualMines(view).mines;
  return {
    rows,
    cols,
    mines: wasUsual ? usualMines(size).mines : Math.min(view.mines, rows * cols),
    cells: sources.map((source) => view.cells[source] ?? HIDDEN),
    flags: range(rows * cols).filter((cell) => flags.has(sources[cell])),
  };
}
