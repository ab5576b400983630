import type { Size } from '../base/grid';
import { choose, MIN_PLAUSIBILITY } from './board';
import type { Request } from './input';
import { findEdges } from './lattice/edges';
import { fitLattices } from './lattice/fit';
import { sizeOf, type Lattice } from './lattice/lattice';
import { MAX_WIDTH } from './lattice/seeds';
import type { Pixels } from './pixels';
import type { Found } from './search';
import { MARGIN, straighten } from './straighten';

/** A grid that is a row out, or twice as fine, has at most about 0.4 of the true one's weight. */
const CLEAR_LEAD = 2;

/** The size of the board at this place, where its lines clearly belie the size that was given. */
export function recount(picture: Pixels, board: Found, request: Request): Size | undefined {
  if (!request.rows && !request.cols) return undefined;
  if (isOneLine(board.lattice)) return undefined;
  const { pixels, box } = straighten(picture, board.corners, MARGIN);
  const edges = findEdges(pixels);
  const [given] = fitLattices(edges, box, sizeOf(board.lattice));
  const rivals = fitLattices(edges, box, {}).filter(
    ({ weight }) => weight > CLEAR_LEAD * given.weight,
  );
  const rival = choose(pixels, rivals, request, MIN_PLAUSIBILITY);
  return rival && sizeOf(rival.lattice);
}

/** A single row or column of well-shaped cells has no weight, so any other grid would beat it. */
function isOneLine({ x, y }: Lattice): boolean {
  const isWellShaped = Math.max(x.pitch / y.pitch, y.pitch / x.pitch) < MAX_WIDTH;
  return isWellShaped && (x.count === 1) !== (y.count === 1);
}
