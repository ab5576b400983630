import { checkFields, checkList } from '../base/check';
import { fail } from '../base/errors';
import type { Game, Rules, Status } from '../game';
import { replay } from '../history/steps';
import { givesBoard, seedOf, takesSeed, withSeed } from './deal';
import type { GivenGame } from './types';

/** What {@link verify} found. A valid claim need not be a win, so read its `status` too. */
export type Verdict<G> =
  | {
      /** Every move was legal. */
      readonly valid: true;
      /** How the game stands after the moves. */
      readonly status: Status;
      /** How many moves were played. */
      readonly moveCount: number;
      /** The game after the moves, from which to read a score. */
      readonly game: G;
    }
  | {
      /** The claim is malformed, or holds a move that is not legal. */
      readonly valid: false;
      /** What is wrong with it, in English. */
      readonly reason: string;
    };

const MAX_MOVES = 100_000;
/** The most moves times characters of the state: a move copies its state. */
const MAX_WORK = 2e9;

/**
 * Replays a claim, such as a {@link Result} that a browser has sent: it deals from the claim's
 * `options`, and plays its `moves`. It reads nothing else, takes any input, and never throws.
 *
 * It proves that the moves are legal on that board, and where they lead. A move that dictates
 * chance, such as a throw that names its faces, is refused. It cannot prove the time, the absence
 * of help, or that a person played.
 *
 * On a server, pass options of your own, with their seed, or `{ game }` for a given board. A
 * player's options could name an easy board, or one that takes seconds to deal.
 *
 * It refuses more than 100,000 moves. On a large board it takes fewer: the number of moves times
 * the length of the state's JSON must not pass 2 × 10⁹.
 *
 * @example
 * ```ts
 * import { create, rules, solve } from '@lights/core';
 * import { verify } from '@lights/core/session';
 *
 * const options = { preset: 'classic', seed: 'monday' } as const;
 * const solution = solve(create(options));
 * const verdict = verify(rules, { options, moves: solution.solvable ? solution.moves : [] });
 * console.log(verdict.valid ? verdict.status : verdict.reason); // won
 * ```
 */
export function verify<G extends Game, Move, Options>(
  rules: Rules<G, Move, Options>,
  claim: unknown,
): Verdict<G> {
  try {
    checkFields('The result', claim, ['options', 'moves']);
    const { options, moves: claimed } = claim as { options: Options; moves: unknown };
    const moves = checkList('moves', claimed, 0, MAX_MOVES, (move) => move as Move);
    const start = startOf(rules, options);
    if (moves.length * JSON.stringify(start).length > MAX_WORK) {
      fail('too-large', `${moves.length} moves on a board of this size are past the limit`);
    }
    const game = replay(rules, start, moves);
    const rigged = moves.findIndex((move) => rules.isRigged?.(move));
    if (rigged >= 0) fail('invalid-move', `move ${rigged + 1} dictates what chance should decide`);
    return { valid: true, status: rules.status(game), moveCount: moves.length, game };
  } catch (error) {
    return { valid: false, reason: error instanceof Error ? error.message : 'It cannot be read' };
  }
}

function startOf<G extends Game, Options>(rules: Rules<G, never, Options>, options: Options): G {
  checkFields('options', options);
  if (Object.keys(options as object).join() === 'game') {
    return rules.revive((options as GivenGame<G>).game);
  }
  if (takesSeed(rules) && seedOf(options) === undefined && !givesBoard(rules, options)) {
    fail('invalid-option', 'The options hold no seed, so they name no board');
  }
  return rules.create(withSeed(rules, options, seedOf(options) ?? 0));
}
