import { choose, MIN_PLAUSIBILITY, withDoubts, type Board } from './board';
import type { Request } from './input';
import { findEdges, type Edges } from './lattice/edges';
import { findLattices, type Candidate } from './lattice/find';
import { sidesPast } from './lattice/join';
import {
  boxOf,
  cellsAlong,
  extend,
  latticeIn,
  scale,
  SIDES,
  sizeOf,
  type Lattice,
  type Side,
} from './lattice/lattice';
import { looseSides } from './lattice/loose';
import { addEmptied, addRagged } from './lattice/outline';
import { evenlyLit } from './light';
import { least } from './numbers';
import { cornersOf, projection } from './perspective';
import { shrink, type Pixels } from './pixels';
import { straighten } from './straighten';
import { findTilts, type Tilt } from './tilt/find';
import type { Corners, Point } from './types';

/** A larger picture is shrunk for the search. */
const SEARCHED_PIXELS = 3_200_000;
/** Up to this size it is searched again as it is, for the cells that shrinking blurs away. */
const FINELY_SEARCHED_PIXELS = 16_000_000;
/** The lines of a photo are soft, and show better at a smaller size. */
const SEARCHED_PHOTO_PIXELS = 1_000_000;
/** A smaller cell is not judged in a shrunk picture. */
const CLEAR_PITCH = 20;
/** In cells: how much must show past a board. */
const ROOM = 0.13;

/** A board, and where it lies in the picture. */
export interface Found extends Board {
  readonly corners: Corners;
  readonly maybePart: boolean;
}

/** The picture, upright. */
interface View {
  readonly pixels: Pixels;
  readonly toPicture: (point: Point) => Point;
}

/** A view at one size. */
interface Level {
  readonly factor: number;
  readonly pixels: Pixels;
  readonly edges: Edges;
}

/** Finds the board with no hint of its place. */
export function search(picture: Pixels, request: Request): Found | undefined {
  let best: Found | undefined;
  for (const tilt of findTilts(picture)) {
    const found = searchView(picture, viewOf(picture, tilt), request);
    if (found && (!best || found.score > best.score)) best = found;
    // A tilted page holds no upright board, but an upright page may hold a photo.
    if (best && tilt) break;
  }
  return best;
}

function viewOf(picture: Pixels, tilt: Tilt): View {
  if (!tilt) return { pixels: picture, toPicture: (point) => point };
  const { pixels } = straighten(picture, tilt, 0);
  const project = projection(tilt);
  return { pixels, toPicture: ([x, y]) => project(x / pixels.width, y / pixels.height) };
}

function searchView(picture: Pixels, view: View, request: Request): Found | undefined {
  const { pixels, toPicture } = view;
  const area = pixels.width * pixels.height;
  const factorFor = (limit: number): number =>
    Math.min(Math.ceil(Math.sqrt(area / limit)), pixels.width, pixels.height);
  const coarsest = factorFor(pixels === picture ? SEARCHED_PIXELS : SEARCHED_PHOTO_PIXELS);
  const levels = [...new Set([coarsest, factorFor(FINELY_SEARCHED_PIXELS)])].map((factor) => {
    const small = shrink(pixels, factor);
    return { factor, pixels: small, edges: findEdges(small) };
  });
  const candidates = levels
    .flatMap((level, index) => candidatesAt(level, index > 0, request))
    .sort((first, second) => second.weight - first.weight);
  const chosen = choose(pixels, candidates, request, MIN_PLAUSIBILITY);
  if (!chosen) return undefined;
  const board = trimmed(pixels, chosen, request);

  const { lattice, naming } = board;
  const corners = cornersOf(boxOf(lattice)).map(toPicture) as Corners;
  const level = least(levels, ({ factor }) =>
    lattice.y.pitch < CLEAR_PITCH * factor ? factor : 0,
  );
  const small = scale(lattice, 1 / level.factor);
  const loose = [
    ...looseSides(evenlyLit(level.pixels, small), level.edges, small, request.kind, naming.holes),
    ...candidates.flatMap((rival) => sidesPast(chosen.lattice, rival.lattice)),
    ...SIDES.filter((side) => isAtEdge(picture, corners, board, side)),
  ].filter((side) => !isGiven(side, request));
  const margins = request.kind === 'chain' ? SIDES.filter((side) => mayBeMargin(board, side)) : [];
  const outermost = [...loose, ...margins].flatMap((side) => cellsAlong(lattice, side));
  return { ...withDoubts(board, outermost), corners, maybePart: loose.length > 0 };
}

function candidatesAt(level: Level, onlySmall: boolean, request: Request): Candidate[] {
  const { factor, pixels, edges } = level;
  const complete = (lattice: Lattice): Lattice => {
    if (request.kind === 'mines') return lattice;
    const add = request.kind === 'chain' ? addEmptied : addRagged;
    return add(evenlyLit(pixels, lattice), edges, lattice);
  };
  return findLattices(pixels, edges, onlySmall).map(({ lattice, weight }) =>
    asAsked({ lattice: scale(complete(lattice), factor), weight: weight * factor ** 2 }, request),
  );
}

/** Without the outer rows and columns that are all holes: they are the page. */
function trimmed(pixels: Pixels, board: Board, request: Request): Board {
  const { lattice, naming } = board;
  const bare = SIDES.find(
    (side) =>
      !isGiven(side, request) &&
      cellsAlong(lattice, side).every((cell) => naming.holes?.includes(cell)),
  );
  const less =
    bare && choose(pixels, [{ lattice: extend(lattice, bare, -1), weight: 1 }], request, 0);
  return less ? trimmed(pixels, { ...less, score: board.score }, request) : board;
}

/** One empty row or column of Big Chain, and no more, is what a margin looks like. */
function mayBeMargin({ lattice, naming }: Board, side: Side): boolean {
  const { cols } = sizeOf(lattice);
  const inward = -side.outward * (side.direction === 'x' ? 1 : cols);
  const cells = cellsAlong(lattice, side);
  const isEmpty = (shift: number): boolean => cells.every((cell) => !naming.cells[cell + shift]);
  return isEmpty(0) && !isEmpty(inward);
}

function isGiven({ direction }: Side, { rows, cols }: Request): boolean {
  return (direction === 'x' ? cols : rows) !== undefined;
}

/** Cut into the rows and columns that were asked for. */
function asAsked({ lattice, weight }: Candidate, request: Request): Candidate {
  const found = sizeOf(lattice);
  const { rows = found.rows, cols = found.cols } = request;
  const isAsked = rows === found.rows && cols === found.cols;
  return { lattice: latticeIn(boxOf(lattice), rows, cols), weight: isAsked ? weight : weight / 10 };
}

/** Whether the picture ends too soon after this side to show the start of a further line. */
function isAtEdge(picture: Pixels, corners: Corners, board: Board, side: Side): boolean {
  const { direction, outward } = side;
  const past = (outward + 1) / 2 + (outward * ROOM) / board.lattice[direction].count;
  const [x, y] =
    direction === 'x' ? projection(corners)(past, 0.5) : projection(corners)(0.5, past);
  return Math.min(x, y, picture.width - x, picture.height - y) < 1;
}
