import { playMany } from '../base/mechanics';
import { squaredDistance } from './cells';
import { mechanics, targetsOf } from './play';
import { UNKNOWN } from './reasoner';
import { startBudget, unlessTangled, type SolverOptions, type Spend } from './solver/budget';
import { toFraction } from './solver/denoise';
import { readView, toPosition, type Reading } from './solver/position';
import { survey } from './solver/probabilities';
import type { MinesGame, MinesMove, MoveReview } from './types';
import { view } from './view';

const FLAG: MoveReview = { verdict: 'flag', risk: null, safeCell: null, lowestRisk: null };

/**
 * Judges each of `moves`, played from `start`, by what the player saw before it. To judge only the
 * last move, give the game before it and that one move. `timeMs` is the time for each move. A move
 * that the rules forbid throws `invalid-move`.
 *
 * @example
 * ```ts
 * import { create, review } from '@lights/core/mines';
 *
 * const start = create({ rows: 1, cols: 5, layout: [0, 3] });
 * const [first, second] = review(start, [
 *   { type: 'reveal', cell: 1 },
 *   { type: 'reveal', cell: 3 },
 * ]);
 * console.log(first.verdict, first.risk, second.verdict, second.risk); // forced 0.4 forced 0.5
 * ```
 */
export function review(
  start: MinesGame,
  moves: readonly MinesMove[],
  options: SolverOptions = {},
): MoveReview[] {
  // Bad options are refused even where no move needs a count.
  startBudget(options);
  const reviews: MoveReview[] = [];
  // What was once proved safe stays so, which spares most moves a look at the board.
  const proven = new Set<number>();
  playMany(mechanics, start, moves, (game, move) => {
    if (move.type === 'flag') reviews.push({ ...FLAG });
    else reviews.push(judge(game, targetsOf(game, move), proven, startBudget(options)));
  });
  return reviews;
}

function judge(game: MinesGame, targets: number[], proven: Set<number>, spend: Spend): MoveReview {
  const safe: MoveReview = { verdict: 'safe', risk: 0, safeCell: targets[0], lowestRisk: 0 };
  const isProven = (): boolean => targets.every((cell) => proven.has(cell));
  if (!game.layout || isProven()) return safe;

  const reading = readGame(game);
  for (const cell of reading.safe) proven.add(cell);
  if (isProven()) return safe;

  const chances = unlessTangled(() => count(reading, spend));
  const hidden = game.cells.flatMap((shown, cell) => (shown < 0 ? cell : []));
  for (const cell of hidden) if (chances?.[cell] === 0) proven.add(cell);
  if (isProven()) return safe;

  const safeCells = hidden.filter((cell) => proven.has(cell));
  const safeCell = nearest(safeCells, targets[0], game.cols);
  const risk = chances && unlessTangled(() => riskOfAny(targets, chances, reading, spend));
  if (!chances || risk === undefined) {
    return { verdict: 'tangled', risk: null, safeCell, lowestRisk: safeCell === null ? null : 0 };
  }
  const lowestRisk = hidden.reduce((lowest, cell) => Math.min(lowest, chances[cell]), 1);
  const guess = safeCell === null ? 'forced' : 'needless';
  return { verdict: risk === 1 ? 'mine' : guess, risk, safeCell, lowestRisk };
}

/** All that reasoning tells. After a restart the player also sees the safe cell of the deal. */
function readGame(game: MinesGame): Reading {
  const reading = readView(view(game));
  if (game.start !== null && reading.known[game.start] === UNKNOWN) reading.settle(game.start, 0);
  while (reading.advance());
  return reading;
}

function count(reading: Reading, spend: Spend): number[] {
  return survey(reading.view, toPosition(reading), spend).chances;
}

/** A chord's cells depend on each other, so each is counted given that those before are safe. */
function riskOfAny(targets: number[], chances: number[], reading: Reading, spend: Spend): number {
  const [first, ...rest] = targets.filter((cell) => chances[cell] > 0);
  if (first === undefined) return 0;
  if (!rest.length || chances[first] === 1) return chances[first];
  reading.settle(first, 0);
  const later = riskOfAny(rest, count(reading, spend), reading, spend);
  if (later === 0) return chances[first];
  if (later === 1) return 1;
  return toFraction(Math.min(chances[first] + (1 - chances[first]) * later, 1 - Number.EPSILON));
}

function nearest(cells: readonly number[], origin: number, cols: number): number | null {
  const distance = (cell: number): number => squaredDistance(cell, origin, cols);
  if (!cells.length) return null;
  return cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
}
