import type { Rules } from '../game';
import { rulesWith } from './create';
import { dealer } from './deal/dealer';
import type { Puzzle, ToggleOptions } from './types';

/**
 * The toggle puzzle's rules as one object, to give to `createSession`, `verify` and the timeline.
 */
export const rules: Rules<Puzzle, number, ToggleOptions> = rulesWith(() => dealer);

/**
 * Makes a toggle puzzle. Without `cells` it deals a random board, which can be solved and is not
 * yet won. The same `seed` and options give the same board in every release.
 *
 * A plain deal is uniformly random over all such boards. Under `litOnly` and for a mechanism, the
 * deal walks back from a won board by allowed presses. That is not uniform, except for a small
 * mechanism.
 *
 * With `par`, a board is dealt only with a proof that its shortest solution is exactly that long.
 * The search is bounded by steps, not by the clock.
 *
 * | Rules | Pars that are dealt |
 * | --- | --- |
 * | the presets but `lines` and `litOnly` | all that exist: up to 6 on the default board, 9 on `merlin`, 15 on `classic`, 16 on `mini`, 19 on `hex`, 24 on `tricolor`, 25 on `knight`, 30 on `cube` and 36 on `deluxe` |
 * | `lines` | up to 81, and for some seeds up to 83 |
 * | `litOnly` | up to 17, for most seeds 18 and for some 19; only 4 boards take 20, the most |
 * | boards whose shortest solution is quick to prove, such as 30×30, 39×39 or 100×100 | up to about the length of a random board's solution, or more |
 * | any other `plus` board, such as 79×79 | up to about a seventh of the cells, or a tenth with the goal `'same'` |
 *
 * With `unique`, all shortest solutions make each move equally often. A press that undoes itself,
 * such as a swap of two cells, counts as the same move in both directions. Under `litOnly`,
 * `unique` deals only boards that need no detour, which is a press made only to light another cell.
 *
 * @throws `invalid-option` for an option that is unknown or out of range.
 * @throws `too-large`, before any work, past {@link MAX_CELLS} or {@link MAX_DENSE_CELLS}, or where
 * the goals or the forbidden boards hold more than 1,000,000 states in all.
 * @throws `impossible` where no board has the `par` or is `unique`, or none is found; the message
 * tells which. So do rules with no board to solve, such as 1×1 with the goal `'same'`, or `litOnly`
 * with the goal `'on'`.
 *
 * @example
 * ```ts
 * import { create } from '@lights/core';
 *
 * const dealt = create({ preset: 'classic', seed: 'monday', par: 8 });
 * const given = create({ rows: 2, cols: 3, goal: 'off', cells: [1, 1, 0, 1, 0, 0] });
 * console.log(dealt.cells, given.cells);
 * ```
 */
export function create(options: ToggleOptions = {}): Puzzle {
  return rules.create(options);
}
