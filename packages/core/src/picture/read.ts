import { fail } from '../base/errors';
import { range } from '../base/grid';
import { choose, MIN_PLAUSIBILITY, withDoubts } from './board';
import { checkPicture, checkRequest, type Request } from './input';
import { findEdges } from './lattice/edges';
import { fitLattices } from './lattice/fit';
import { sizeOf } from './lattice/lattice';
import { boxAround } from './perspective';
import { flatten, type Pixels } from './pixels';
import { search, type Found } from './search';
import { straighten } from './straighten';
import type { Corners, Picture, PictureOptions, PictureReading } from './types';

const GAMES = { toggle: 'toggle', mines: 'Minesweeper', chain: 'Big Chain' };

/** The share of a given board's size that is looked at around it. */
const MARGIN = 0.1;

/**
 * Reads the board in a screenshot or a photo. Throws `invalid-picture` where it finds none, and
 * `too-large` past 50 megapixels.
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
  const doubts = { doubtful, maybeSwapped, maybePart };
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
