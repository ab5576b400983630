import { hintLit } from './lit/guide';
import { status } from './rules';
import { UNHURRIED } from './solver/pace';
import { allRoutes, floorOf, shorten, shortestOf } from './solver/shorten';
import { systemOf } from './solver/system';
import type { Puzzle, ToggleHint } from './types';

/**
 * The next press of a solution, or `undefined` where the board is won or none is known.
 *
 * Hints never go round in circles. No clock is read, the rules alone decide which solutions are
 * tried, and after one press of any of them, the rest of it is among those tried next.
 */
export function hint(puzzle: Puzzle): ToggleHint | undefined {
  if (status(puzzle) === 'won') return undefined;
  const system = systemOf(puzzle, UNHURRIED);
  if (puzzle.litOnly) return hintLit(system, puzzle);
  const routes = allRoutes(system, puzzle);
  if (!routes.length) return undefined;
  shorten(system, routes, UNHURRIED, false);
  const { presses, length } = shortestOf(routes);
  return {
    move: presses.findIndex(Boolean),
    remaining: length,
    optimal: length <= floorOf(routes),
  };
}
