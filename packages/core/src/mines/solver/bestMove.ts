import { fail } from '../../base/errors';
import { indexesOf } from '../cells';
import { UNKNOWN } from '../reasoner';
import type { MinesView } from '../types';
import { checkView, isOfGame } from '../view';
import { startBudget, unlessTangled, type SolverOptions, type Spend } from './budget';
import { searchEndgame, type Ending } from './endgame';
import { forcedGuess } from './forced';
import { createForecast } from './forecast';
import { listLayouts } from './layouts';
import { lookAhead } from './lookahead';
import { readView, toPosition, type Position } from './position';
import { survey, type Survey } from './probabilities';

export interface Choice {
  readonly cell: number;
  /** The exact chance of a mine there; `null` if the position is too tangled to count. */
  readonly risk: number | null;
}

const MAX_ENDGAME_CELLS = 100;
const MAX_ENDGAME_LAYOUTS = 1000;

/**
 * Gives the cell to reveal next: a safe one if there is one, or else the guess that it rates best
 * for winning, which need not be the safest. It answers even where {@link probabilities} is too
 * tangled. Flags play no part, so the cell may have one.
 *
 * It throws `impossible` if no layout of mines fits the view, or if every safe cell is open
 * already.
 */
export function bestMove(view: MinesView, options: SolverOptions = {}): number {
  const seen = checkView(view);
  const spend = startBudget(options);
  const { cell, risk } = choose(seen, spend);
  if (risk === 0 && !isOfGame(view)) checkFits(seen, spend);
  return cell;
}

/** A safe cell is often found from one number, which says nothing of a typo in another. */
export function checkFits(view: MinesView, spend: Spend): void {
  unlessTangled(() => survey(view, toPosition(readView(view)), spend));
}

export function choose(view: MinesView, spend: Spend): Choice {
  const reading = readView(view);
  while (!reading.safe.length && reading.advance());
  if (reading.safe.length) return { cell: reading.safe[0], risk: 0 };
  const position = toPosition(reading);
  const counted = unlessTangled(() => survey(view, position, spend));
  if (!counted) return { cell: roughGuess(position), risk: null };
  if (position.unknown === position.mines) fail('impossible', 'Every safe cell is open already');
  const { chances, known } = counted;
  const safe = chances.findIndex((chance, cell) => !chance && known[cell] === UNKNOWN);
  const cell = safe < 0 ? guess(counted, view.cols, spend) : safe;
  return { cell, risk: chances[cell] };
}

function guess(counted: Survey, cols: number, spend: Spend): number {
  return (
    solveEndgame(counted)?.cell ??
    forcedGuess(counted) ??
    lookAhead(createForecast(counted, cols, spend))
  );
}

/** Perfect play, where few enough layouts are left. */
export function solveEndgame(counted: Survey): Ending | undefined {
  if (counted.unknown > MAX_ENDGAME_CELLS) return undefined;
  if (counted.odds.logLayouts > Math.log(MAX_ENDGAME_LAYOUTS)) return undefined;
  // Region by region, so that a layout that cannot be finished fails early.
  const frontier = counted.tallies.flatMap(({ boxes }) => boxes.flatMap((box) => box.cells));
  const cells = [...new Set([...frontier, ...indexesOf(counted.known, UNKNOWN)])];
  const layouts = listLayouts(cells, counted.clues, counted.mines);
  return layouts && searchEndgame(counted, cells, layouts);
}

/** Judges each cell by the densest clue that touches it, or by the board's density. */
function roughGuess({ known, clues, unknown, mines }: Position): number {
  const densest = new Float64Array(known.length);
  for (const clue of clues) {
    for (const cell of clue.cells) {
      densest[cell] = Math.max(densest[cell], clue.mines / clue.cells.length);
    }
  }
  const risk = (cell: number): number => densest[cell] || mines / unknown;
  return indexesOf(known, UNKNOWN).reduce((best, cell) => (risk(cell) < risk(best) ? cell : best));
}
