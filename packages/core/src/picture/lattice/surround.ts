import { distance, inner, lookAt, medianLook, type Look } from '../looks';
import { shareOf } from '../numbers';
import type { Pixels } from '../pixels';
import type { Box } from '../types';
import { cellBoxes, extend, lineAt, SIDES, type Lattice, type Side } from './lattice';

const SAME_COLOR = 12;

/** The colour just past each cell of a side, as far as the picture goes. */
export function colorsPast(pixels: Pixels, lattice: Lattice, side: Side): Look[] {
  return spotsPast(lattice, side).map((box) => lookAt(pixels, box, 1));
}

function spotsPast(lattice: Lattice, side: Side): Box[] {
  return cellBoxes(lineAt(lattice, side, 0.72)).map((box) => inner(box, 0.12));
}

/** The colour of the page just outside the board, unless the picture ends there. */
export function surroundOf(pixels: Pixels, lattice: Lattice): Look | undefined {
  const isInPicture = ([x, y, width, height]: Box): boolean =>
    x >= 0 && y >= 0 && x + width <= pixels.width && y + height <= pixels.height;
  const colors = SIDES.flatMap((side) => spotsPast(lattice, side))
    .filter(isInPicture)
    .map((box) => lookAt(pixels, box, 1));
  return colors.length ? medianLook(colors) : undefined;
}

/** The colour of the gaps between the tiles, if there are gaps. */
export function gutterOf(pixels: Pixels, lattice: Lattice): Look | undefined {
  const leading = SIDES.filter(({ outward }) => outward < 0);
  const reach = Math.max(1, 0.03 * lattice.y.pitch);
  const colors = cellBoxes(leading.reduce((rest, side) => extend(rest, side, -1), lattice)).map(
    ([x, y]) => lookAt(pixels, [x - reach, y - reach, 2 * reach, 2 * reach], 1),
  );
  if (!colors.length) return undefined;
  const usual = medianLook(colors);
  return shareOf(colors, (color) => distance(color, usual) < SAME_COLOR) > 0.7 ? usual : undefined;
}
