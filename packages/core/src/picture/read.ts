import { fail } from '../base/errors';
import { range } from '../base/grid';
import { readChain } from './chain';
import { checkPicture, checkRequest, type Request } from './input';
import { findEdges } from './lattice/edges';
import { findLattices, type Candidate } from './lattice/find';
import { fitLattices } from './lattice/fit';
import {
  boxOf,
  cellsAlong,
  latticeIn,
  scale,
  sizeOf,
  type Lattice,
  type Side,
} from './lattice/lattice';
import { addEmptied, looseSides } from './lattice/outline';
import { readMines } from './mines/read';
import { boxAround, cornersOf } from './perspective';
import { flatten, shrink, straighten, type Pixels } from './pixels';
import { readToggle } from './toggle/read';
import type { Corners, Naming, Picture, PictureOptions, PictureReading } from './types';

const READERS = { toggle: readToggle, mines: readMines, chain: readChain };
const GAMES = { toggle: 'toggle', mines: 'Minesweeper', chain: 'Big Chain' };

/** A larger picture is shrunk for the search. */
const SEARCHED_PIXELS = 3_200_000;
const MIN_PLAUSIBILITY = 0.2;

interface Board {
  readonly lattice: Lattice;
  readonly naming: Naming;
}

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
  const corners = request.corners ?? cornersOf(boxOf(board.lattice));
  const { cells, flags = [], doubtful, groups, states, maybeSwapped = false } = board.naming;
  const place = { ...sizeOf(board.lattice), box: boxAround(corners), corners };
  return { ...place, cells, flags, doubtful, groups, ...(states && { states }), maybeSwapped };
}

function readAt(picture: Pixels, corners: Corners, request: Request): Board | undefined {
  const { pixels, box } = straighten(picture, corners);
  const candidates = fitLattices(findEdges(pixels), box, request);
  // Who gives the place and the size gets a reading, however little it looks like a board.
  const isGiven = request.rows !== undefined && request.cols !== undefined;
  const board = choose(pixels, candidates, request, isGiven ? 0 : MIN_PLAUSIBILITY);
  if (!board) return undefined;
  const hasLines = candidates[0].weight > 0;
  if (!hasLines && !isGiven) return undefined;
  const { cells, plausibility } = board.naming;
  const isGuess = plausibility < MIN_PLAUSIBILITY || (!hasLines && new Set(cells).size < 2);
  return isGuess ? withDoubts(board, range(cells.length)) : board;
}

function withDoubts({ lattice, naming }: Board, cells: readonly number[]): Board {
  const doubtful = [...new Set([...naming.doubtful, ...cells])];
  return {
    lattice,
    naming: { ...naming, doubtful: doubtful.sort((first, second) => first - second) },
  };
}

function search(pixels: Pixels, request: Request): Board | undefined {
  const factor = Math.ceil(Math.sqrt((pixels.width * pixels.height) / SEARCHED_PIXELS));
  const small = shrink(pixels, factor);
  const edges = findEdges(small);
  const candidates = findLattices(small, edges).map(({ lattice, weight }) => {
    const whole = request.kind === 'chain' ? addEmptied(small, edges, lattice) : lattice;
    return asAsked({ lattice: whole, weight }, factor, request);
  });
  const board = choose(pixels, candidates, request, MIN_PLAUSIBILITY);
  if (!board) return undefined;
  const { lattice } = board;
  const isCounted = ({ direction }: Side): boolean =>
    (direction === 'x' ? request.cols : request.rows) !== undefined;
  const loose = looseSides(small, edges, scale(lattice, 1 / factor), request.kind === 'chain')
    .filter((side) => !isCounted(side))
    .flatMap((side) => cellsAlong(lattice, side));
  return withDoubts(board, loose);
}

/** At the picture's own scale, and cut into the rows and columns that were asked for. */
function asAsked({ lattice, weight }: Candidate, factor: number, request: Request): Candidate {
  const found = sizeOf(lattice);
  const { rows = found.rows, cols = found.cols } = request;
  const isAsked = rows === found.rows && cols === found.cols;
  return {
    lattice: latticeIn(boxOf(scale(lattice, factor)), rows, cols),
    weight: isAsked ? weight : weight / 10,
  };
}

/** Reads each grid as a board of the game, and keeps the one that does best. */
function choose(
  pixels: Pixels,
  candidates: readonly Candidate[],
  request: Request,
  minPlausibility: number,
): Board | undefined {
  let best: Board | undefined;
  let bestScore = -1;
  for (const { lattice, weight } of candidates) {
    if (weight <= bestScore) continue;
    const naming = READERS[request.kind](pixels, lattice, request.states);
    const score = weight * naming.plausibility ** 2;
    if (naming.plausibility >= minPlausibility && score > bestScore) {
      best = { lattice, naming };
      bestScore = score;
    }
  }
  return best;
}
