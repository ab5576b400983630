import { FLAGGED } from './cells';
import { status } from './play';
import { choose } from './solver/bestMove';
import { startBudget, type SolverOptions, type Spend } from './solver/budget';
import { prove } from './solver/proof';
import type { MinesGame, MinesHint, MinesView } from './types';
import { checkFlags, checkView, view } from './view';

/** A safe cell and its proof, or the best guess. It sees only what the player sees. */
export function hint(game: MinesGame, options: SolverOptions = {}): MinesHint | undefined {
  const spend = startBudget(options);
  if (status(game) !== 'playing') return undefined;
  const cell = game.layout ? game.start : firstCell(game);
  if (cell === null || game.cells[cell] >= 0) return advise(view(game), spend);
  const type = game.cells[cell] === FLAGGED ? 'flag' : 'reveal';
  return { move: { type, cell }, reason: 'start', proof: [], risk: 0 };
}

/** A hint for a bare view, such as a position from another program. */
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
  return { move, reason: counts ? 'count' : 'numbers', proof: numbers, risk };
}

/** A corner is likeliest to open. Where any cell opens, one further in opens more. */
function firstCell({ rows, cols, firstClick, noGuess }: MinesGame): number {
  if (firstClick === 'safe' && !noGuess) return 0;
  return Math.min(3, rows >> 1) * cols + Math.min(3, cols >> 1);
}
