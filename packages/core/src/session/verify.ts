import { checkFields, checkList } from '../base/check';
import { fail } from '../base/errors';
import type { Game, Rules, Status } from '../game';
import { replay } from '../history/steps';
import { givesBoard, seedOf, takesSeed, withSeed } from './deal';
import type { GivenGame } from './types';

export type Verdict<G> =
  | { readonly valid: true; readonly status: Status; readonly moveCount: number; readonly game: G }
  | { readonly valid: false; readonly reason: string };

const MAX_MOVES = 100_000;
/** The most moves times characters of the state: a move copies its state. */
const MAX_WORK = 2e9;

/**
 * Deals from a claim's `options` and plays its `moves`. Nothing else in the claim is read, and so
 * nothing else is proven. It takes any input, and never throws.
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
