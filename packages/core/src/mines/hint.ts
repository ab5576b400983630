import { FLAGGED } from './cells';
import { status } from './play';
import { checkFits, choose } from './solver/bestMove';
import { startBudget, type SolverOptions, type Spend } from './solver/budget';
import { prove } from './solver/proof';
import type { MinesGame, MinesHint, MinesView } from './types';
import { checkFlags, checkView, isOfGame, view } from './view';

/**
 * Gives a safe cell with the numbers that prove it or, where no cell is safe, the best guess with
 * its risk. It sees only what the player sees, and gives `undefined` once the game has ended.
 */
export function hint(game: MinesGame, options: SolverOptions = {}): MinesHint | undefined {
  const spend = startBudget(options);
  if (status(game) !== 'playing') return undefined;
  const cell = game.layout ? game.start : firstCell(game);
  if (cell === null || game.cells[cell] >= 0) return advise(view(game), spend);
  const type = game.cells[cell] === FLAGGED ? 'flag' : 'reveal';
  return { move: { type, cell }, reason: 'start', proof: [], risk: 0 };
}

/**
 * Gives a hint for a view, such as a position from another program. It throws `impossible` if no
 * layout of mines fits the view, or if every safe cell is open already.
 *
 * @example
 * ```ts
 * import { explain, fromPositionText } from '@lights/core/mines';
 *
 * const { move, reason, proof } = explain(fromPositionText('3x3x2\n01H\n02H\n01H'));
 * console.log(move.cell, reason, proof); // 5 numbers [1, 4, 7]
 * ```
 */
export function explain(given: MinesView, options: SolverOptions = {}): MinesHint {
  return advise(given, startBudget(options));
}

function advise(given: MinesView, spend: Spend): MinesHint {
  const seen = checkView(given);
  const flags = checkFlags(given);
  const { cell, risk } = choose(seen, spend);
  const move = { type: flags.includes(cell) ? 'flag' : 'reveal', cell } as const;
  if (risk !== 0) return { move, reason: risk ? 'guess' : 'tangled', proof: [], risk };
  const { numbers, counts } = prove(seen, cell, spend);
  if (!isOfGame(given)) checkFits(seen, spend);
  return { move, reason: counts ? 'count' : 'numbers', proof: numbers, risk };
}

/** A corner is likeliest to open. Where any cell opens, one further in opens more. */
function firstCell({ rows, cols, firstClick, noGuess }: MinesGame): number {
  if (firstClick === 'safe' && !noGuess) return 0;
  return Math.min(3, rows >> 1) * cols + Math.min(3, cols >> 1);
}
