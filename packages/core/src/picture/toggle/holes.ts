import { range } from '../../base/grid';
import { spread } from '../groups';
import { cellBoxes, SIDES, sizeOf, type Lattice, type Side } from '../lattice/lattice';
import { gutterOf } from '../lattice/surround';
import { distance, lookAt, meanLook, spotsOf, type Look } from '../looks';
import { quantile } from '../numbers';
import type { Pixels } from '../pixels';
import type { Box } from '../types';
import { NOISE } from './states';

export interface Holes {
  readonly holes: number[];
  /** The cells that may as well be holes as not. */
  readonly unsure: number[];
}

const NONE: Holes = { holes: [], unsure: [] };
const SPOTS = 8;

/**
 * A hole shows the page, or what lies between the tiles, and has no outline. So may an unlit cell,
 * or one of a third state: where nothing tells them apart, a symmetric shape speaks for holes.
 */
export function findHoles(
  pixels: Pixels,
  lattice: Lattice,
  looks: readonly Look[],
  page: Look | undefined,
): Holes {
  const gutter = gutterOf(pixels, lattice);
  const tolerance = NOISE + 0.04 * spread(looks);
  for (const backing of [page, gutter]) {
    if (!backing) continue;
    const away = looks.map((look) => Math.max(...spotsOf(look).map((at) => distance(at, backing))));
    const bare = range(looks.length).filter((cell) => away[cell] < tolerance);
    const holes = withoutOutline(pixels, lattice, bare);
    const rest = range(looks.length).filter((cell) => !holes.includes(cell));
    if (!holes.length || rest.length < 3) continue;
    const hasStates = spread(rest.map((cell) => looks[cell])) > 4 * tolerance;
    // Unlit cells that are nearly the page's colour lie on both sides of any limit.
    const faintest = quantile(
      rest.map((cell) => away[cell]),
      0.1,
    );
    const isApart = hasStates && faintest > 1.5 * tolerance;
    const isShaped = isSymmetric(lattice, holes);
    if (backing !== page) return isApart ? { holes, unsure: holes } : NONE;
    const isOnPage = !!gutter && distance(gutter, backing) < tolerance;
    if (isApart && (isShaped || isOnPage)) return { holes, unsure: [] };
    return { holes: isApart || isShaped ? holes : [], unsure: holes };
  }
  return NONE;
}

/** Only a side that faces another bare cell, or the page, tells: a tile beside it has a rim too. */
function withoutOutline(pixels: Pixels, lattice: Lattice, bare: readonly number[]): number[] {
  const { rows, cols } = sizeOf(lattice);
  const boxes = cellBoxes(lattice);
  const isBare = new Set(bare);
  const facesBare = (cell: number, { direction, outward }: Side): boolean => {
    const row = Math.floor(cell / cols) + (direction === 'y' ? outward : 0);
    const col = (cell % cols) + (direction === 'x' ? outward : 0);
    return row < 0 || col < 0 || row >= rows || col >= cols || isBare.has(row * cols + col);
  };
  const lines = bare.map((cell) =>
    SIDES.filter((side) => facesBare(cell, side)).map((side) => isLined(pixels, boxes[cell], side)),
  );
  const hasTiles = lines.some((sides) => sides.length && !sides.includes(false));
  return bare.filter((_, index) => !hasTiles || lines[index].includes(false));
}

/** Whether the colour changes sharply, as a glow does not, across the middle of a cell's side. */
function isLined(pixels: Pixels, [x, y, width, height]: Box, side: Side): boolean {
  const isUpright = side.direction === 'x';
  const left = x + width * (0.3 + (isUpright ? 0.45 * side.outward : 0));
  const top = y + height * (0.3 + (isUpright ? 0 : 0.45 * side.outward));
  const spots = spotsOf(lookAt(pixels, [left, top, 0.4 * width, 0.4 * height], SPOTS));
  const profile = range(SPOTS).map((step) =>
    meanLook(range(SPOTS).map((at) => spots[isUpright ? at * SPOTS + step : step * SPOTS + at])),
  );
  return range(SPOTS - 2).some(
    (step) => distance(profile[step + 1], meanLook([profile[step], profile[step + 2]])) > 2.5,
  );
}

function isSymmetric(lattice: Lattice, cells: readonly number[]): boolean {
  const { rows, cols } = sizeOf(lattice);
  const mirrored = (cell: number): number => cell + cols - 1 - 2 * (cell % cols);
  const turned = (cell: number): number => rows * cols - 1 - cell;
  const all = new Set(cells);
  return [mirrored, turned, (cell: number) => turned(mirrored(cell))].some((image) =>
    cells.every((cell) => all.has(image(cell))),
  );
}
