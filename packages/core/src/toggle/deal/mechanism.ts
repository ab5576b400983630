// Deals for mechanisms. Every board is reached backwards from a won one, so it can be solved.
import { fail } from '../../base/errors';
import { both, inTime, paceFor, type Pace } from '../../base/pace';
import type { Random } from '../../base/random';
import { findSolution } from '../solve/mechanism/find';
import { Layers, NO_BOARDS, sizeOf, type Layer } from '../solve/ordered/layers';
import { Machine } from '../solve/ordered/machine';
import { search, type Found } from '../solve/ordered/search';
import type { Puzzle, ToggleOptions } from '../types';

// Seeds depend on these numbers, and on the order in which `Layers` meets boards.
/** Rules with no more boards times moves than this are dealt evenly, from a list of all boards. */
const FEW_MOVES = 8000;
const MAX_LISTING_STEPS = 60_000_000;
const MAX_WALKS = 2000;
/** A climb starts anew after so many walks that gain nothing. */
const MAX_IDLE_WALKS = 100;

/** For measuring boards. When they are used up the deal ends, so a faster solver deals the same. */
const MAX_SOLVER_STEPS = 600_000_000;

interface Deal {
  readonly machine: Machine;
  readonly random: Random;
  readonly overall: Pace;
  readonly par: number | undefined;
  readonly unique: boolean | undefined;
  /** A shortest solution, or else the end of the deal. */
  readonly measure: (cells: number[]) => { moves: number[]; isUnique: () => boolean };
}

export function dealMechanism(
  overall: Pace,
  puzzle: Puzzle,
  random: Random,
  { par, unique }: ToggleOptions,
): number[] {
  const machine = new Machine(puzzle);
  const pace = both(overall, paceFor(MAX_SOLVER_STEPS));
  const notFound = (): never =>
    fail(
      'impossible',
      `No board ${wanted(par, unique)} was found${par ? ': try a lower par' : ''}`,
    );
  const measure: Deal['measure'] = (cells) => {
    const found = findSolution({ ...puzzle, cells }, machine, pace, { anyRuns: true });
    if (!found || 'proof' in found || found.unproven) return notFound();
    const isUnique = (): boolean | undefined =>
      (found.isUnique ?? (search(machine, cells, pace) as Found).isUnique)?.(pace);
    return { moves: found.moves, isUnique: () => inTime(isUnique) ?? notFound() };
  };
  const deal = { machine, random, overall, par, unique, measure };
  const cells =
    par || machine.boardCount * machine.moves.length <= FEW_MOVES
      ? (fromList(deal) ?? fromWalks(deal))
      : (fromWalks(deal) ?? fromList(deal));
  return cells ?? notFound();
}

function wanted(par: number | undefined, unique: boolean | undefined): string {
  const words = [par && `of par ${par}`, unique && 'with just one shortest solution'];
  return words.filter(Boolean).join(' ') || 'to solve';
}

/** Draws among all boards of the par, or of any. Gives `undefined` where too few could be listed. */
function fromList({ machine, random, overall, par, unique, measure }: Deal): number[] | undefined {
  const layers = new Layers(machine, both(overall, paceFor(MAX_LISTING_STEPS)));
  const won = inTime(() => layers.wonBoards());
  if (!won) return undefined;
  let last = won;
  let depth = 0;
  const isWhole = inTime(() => {
    for (; depth !== par; depth++) {
      last = layers.grow(last, 'before', NO_BOARDS) as Layer;
      if (!sizeOf(last)) break;
    }
    return true;
  });
  if (par && !isWhole) return undefined;
  const pool = par ? last : { from: won.to, to: layers.boards.count };

  const board = new Int32Array(machine.width);
  // A shuffle that holds only the places it has changed.
  const moved = new Map<number, number>();
  for (let left = sizeOf(pool); left; left--) {
    const at = random.below(left);
    layers.boards.read(pool.from + (moved.get(at) ?? at), board);
    moved.set(at, moved.get(left - 1) ?? left - 1);
    const cells = machine.unpack(board);
    if (!unique || measure(cells).isUnique()) return cells;
  }
  if (!isWhole) return undefined;
  const most = par && depth && !sizeOf(pool) ? `: none takes more than ${depth} presses` : '';
  fail('impossible', `These rules have no board ${wanted(par, unique)}${most}`);
}

/** Walks back at random. For a par it walks on from the hardest board, by the moves that are missing. */
function fromWalks(deal: Deal): number[] | undefined {
  const { machine, random, par, unique, measure } = deal;
  const { fields, goals } = machine;
  const span = fields.reduce((sum, { states }) => sum + states, 0);
  const drawWon = (): Int32Array =>
    machine.pack(
      goals[random.below(goals.length)].map(
        (state, cell) => state ?? random.below(fields[cell].states),
      ),
    );
  let from = drawWon();
  for (let walks = 0, length = 0, idle = 0; walks < MAX_WALKS; walks++) {
    if (!length || ++idle > MAX_IDLE_WALKS) [from, length, idle] = [drawWon(), 0, 0];
    // Long walks seldom end on a unique board, so later ones are shorter.
    const steps = par ? par - length : Math.ceil((span + random.below(8 * span)) / (1 + walks));
    const board = machine.isForbidden(from) ? from : walkBack(deal, from, steps);
    if (machine.isWon(board)) continue;
    const cells = machine.unpack(board);
    if (!par && !unique) return cells;
    const { moves, isUnique } = measure(cells);
    if (!par || moves.length === par) {
      if (!unique || isUnique()) return cells;
    } else if (moves.length >= length) {
      if (moves.length > length) idle = 0;
      [from, length] = [board, moves.length];
    }
  }
  return undefined;
}

/** A board from which `steps` moves or fewer lead to `from`. It tends to keep on with one move. */
function walkBack({ machine, random, overall }: Deal, from: Int32Array, steps: number): Int32Array {
  const board = from.slice();
  const earlier = from.slice();
  const moveCount = machine.moves.length;
  for (let misses = 0, move = random.below(moveCount); steps && misses < 8 * moveCount;) {
    overall(machine.cost);
    earlier.set(board);
    const origins = Math.min(machine.originsOf(board, move), 2 ** 32);
    const works =
      origins > 0 &&
      machine.stepBack(earlier, move, random.below(origins)) &&
      !machine.isForbidden(earlier) &&
      !machine.isWon(earlier);
    if (works) {
      board.set(earlier);
      steps--;
    }
    misses = works ? 0 : misses + 1;
    if (!works || random.below(2)) move = random.below(moveCount);
  }
  return board;
}
