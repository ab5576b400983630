import { FLAGGED } from './cells';
import { status } from './rules';
import { choose } from './solver/bestMove';
import { startBudget, type SolverOptions } from './solver/budget';
import { prove } from './solver/proof';
import type { MinesGame, MinesHint } from './types';
import { view } from './view';

/** A safe cell and its proof, or the best guess. It sees only what the player sees. */
export function hint(game: MinesGame, options: SolverOptions = {}): MinesHint | undefined {
  const spend = startBudget(options);
  if (status(game) !== 'playing') return undefined;
  const at = (cell: number): MinesHint['move'] => ({
    type: game.cells[cell] === FLAGGED ? 'flag' : 'reveal',
    cell,
  });
  const seen = view(game);
  const start = game.layout ? game.start : firstCell(game);
  if (start !== null && game.cells[start] < 0) {
    return { move: at(start), reason: 'start', proof: [], risk: 0 };
  }
  const { cell, risk } = choose(seen, spend);
  if (risk !== 0) return { move: at(cell), reason: risk ? 'guess' : 'tangled', proof: [], risk };
  const { numbers, counts } = prove(seen, cell, spend);
  return { move: at(cell), reason: counts ? 'count' : 'numbers', proof: numbers, risk };
}

/** A corner is likeliest to open. Where any cell opens, one further in opens more. */
function firstCell({ rows, cols, firstClick, noGuess }: MinesGame): number {
  if (firstClick === 'safe' && !noGuess) return 0;
  return Math.min(3, rows >> 1) * cols + Math.min(3, cols >> 1);
}
