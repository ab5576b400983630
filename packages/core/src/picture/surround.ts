import { cellBoxes, lineAt, SIDES, type Lattice } from './lattice/lattice';
import { inner, lookAt, medianLook, type Look } from './looks';
import type { Pixels } from './pixels';
import type { Box } from './types';

/** The colour of the page just outside the board, unless the picture ends there. */
export function surroundOf(pixels: Pixels, lattice: Lattice): Look | undefined {
  const isInPicture = ([x, y, width, height]: Box): boolean =>
    x >= 0 && y >= 0 && x + width <= pixels.width && y + height <= pixels.height;
  const colors = SIDES.flatMap((side) => cellBoxes(lineAt(lattice, side, 0.72)))
    .map((box) => inner(box, 0.12))
    .filter(isInPicture)
    .map((box) => lookAt(pixels, box, 1));
  return colors.length ? medianLook(colors) : undefined;
}
