import { modelOf } from './linear/modelOf';
import { checkPuzzle } from '../rules/checked';
import { isMechanism } from '../rules/mechanism';
import { solveMechanism } from './mechanism';
import { Machine } from './ordered/machine';
import { hintLit } from './lit/guide';
import { allRoutes } from './linear/model';
import { isWon } from '../rules/rules';
import { UNHURRIED } from '../../base/pace';
import { floorOf, shorten, shortestOf } from './algebra/shorten';
import type { Puzzle, ToggleHint } from '../types';

/**
 * The next press of a solution, or `undefined` where the board is won or none is known.
 *
 * Hints never go round in circles. No clock is read, the rules alone decide which solutions are
 * tried, and after one press of any of them, the rest of it is among those tried next.
 */
export function hint(puzzle: Puzzle): ToggleHint | undefined {
  if (isWon(checkPuzzle(puzzle))) return undefined;
  if (isMechanism(puzzle)) {
    const found = solveMechanism(new Machine(puzzle), puzzle.cells, UNHURRIED);
    if (!found || 'proof' in found) return undefined;
    return { move: found.moves[0], remaining: found.moves.length, optimal: true };
  }
  const model = modelOf(puzzle, UNHURRIED);
  if (puzzle.litOnly) return hintLit(model, puzzle);
  const routes = allRoutes(model, puzzle);
  if (!routes.length) return undefined;
  shorten(model, routes, UNHURRIED, false);
  const { presses, length } = shortestOf(routes);
  return {
    move: presses.findIndex(Boolean),
    remaining: length,
    optimal: length <= floorOf(routes),
  };
}
