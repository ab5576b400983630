import { fail } from '../base/errors';
import { range } from '../base/grid';
import { choose, MIN_PLAUSIBILITY, withDoubts } from './board';
import { checkPicture, checkRequest, type Request } from './input';
import { findEdges } from './lattice/edges';
import { fitLattices } from './lattice/fit';
import { sizeOf } from './lattice/lattice';
import { boxAround } from './perspective';
import { flatten, type Pixels } from './pixels';
import { recount } from './recount';
import { search, type Found } from './search';
import { MARGIN, straighten } from './straighten';
import type { Corners, Picture, PictureOptions, PictureReading } from './types';

const GAMES = { toggle: 'toggle', mines: 'Minesweeper', chain: 'Big Chain' };

/**
 * Finds a toggle, Minesweeper or Big Chain board in a screenshot or a photo, and reads its cells.
 * It is tied to no program's look: it straightens the picture, finds the grid, groups the cells
 * that look alike, and names the groups by their shapes and by the game's rules. It touches no DOM,
 * so it can run in a worker.
 *
 * It finds grids from 3×3 (in Minesweeper, from 25 cells) to 100×100. Cells may be square or up to
 * twice as wide as high, and as small as about 16 pixels, also on a 5K screen. The page around them
 * may hold text, buttons and tables. Minesweeper's digits may have any ordinary font and colour. A
 * toggle board whose cells are all alike needs its place and its size as options.
 *
 * @throws `invalid-picture` where it finds no board, `too-large` past {@link MAX_PIXELS}, and
 * `invalid-option` where the pixels or an option are malformed, or the corners cross.
 *
 * @example
 * ```ts
 * import { readPicture } from '@lights/core/picture';
 *
 * export async function boardIn(file: Blob) {
 *   const image = await createImageBitmap(file);
 *   const paint = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
 *   paint.drawImage(image, 0, 0);
 *   return readPicture(paint.getImageData(0, 0, image.width, image.height), { kind: 'mines' });
 * }
 * ```
 */
export function readPicture(picture: Picture, options: PictureOptions): PictureReading {
  checkPicture(picture);
  const request = checkRequest(options, picture);
  const pixels = flatten(picture);
  const board = request.corners
    ? readAt(pixels, request.corners, request)
    : search(pixels, request);
  if (!board) fail('invalid-picture', `No ${GAMES[request.kind]} board was found in the picture`);
  const { lattice, corners, maybePart, naming } = board;
  const { cells, flags = [], holes = [], doubtful, groups, states, maybeSwapped = false } = naming;
  const place = { ...sizeOf(lattice), box: boxAround(corners), corners };
  const seenSize = recount(pixels, board, request);
  const ofSize = seenSize && { seenSize, doubtful: range(cells.length) };
  const doubts = { doubtful, maybeSwapped, maybePart, ...ofSize };
  return { ...place, cells, flags, holes, groups, ...(states && { states }), ...doubts };
}

function readAt(picture: Pixels, corners: Corners, request: Request): Found | undefined {
  const { pixels, box } = straighten(picture, corners, MARGIN);
  const candidates = fitLattices(findEdges(pixels), box, request);
  // Who gives the place and the size gets a reading, however little it looks like a board.
  const isGiven = request.rows !== undefined && request.cols !== undefined;
  const board = choose(pixels, candidates, request, isGiven ? 0 : MIN_PLAUSIBILITY);
  if (!board) return undefined;
  const hasLines = candidates[0].weight > 0;
  if (!hasLines && !isGiven) return undefined;
  const { cells, plausibility } = board.naming;
  const isGuess = plausibility < MIN_PLAUSIBILITY || (!hasLines && new Set(cells).size < 2);
  return { ...withDoubts(board, isGuess ? range(cells.length) : []), corners, maybePart: false };
}
