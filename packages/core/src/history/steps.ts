import { checkList } from '../base/check';
import { fail } from '../base/errors';
import type { Game, Rules } from '../game';
import { itemAt, type Log } from './log';

export interface Step<G, Move> {
  readonly move: Move;
  /** The state after this move. Only some steps keep it: undo replays from the nearest. */
  readonly game?: G | undefined;
}

export function movesBetween<Move>(
  steps: Log<Step<unknown, Move>>,
  from: number,
  to: number,
): Move[] {
  const moves: Move[] = [];
  for (let index = from; index < to; index++) moves.push(itemAt(steps, index).move);
  return moves;
}

export function checkMoves<Move>(moves: readonly Move[]): Move[] {
  return checkList('moves', moves, 0, Infinity, (move) => move as Move);
}

/** Where a slow move is to be expected, or -1: at the first that would be slow if it came first. */
export function firstSlow<G extends Game, Move>(
  rules: Rules<G, Move>,
  start: G,
  moves: readonly Move[],
): number {
  return moves.findIndex((move) => rules.isSlow?.(start, move));
}

export function isOver<G extends Game>(rules: Rules<G, never>, game: G): boolean {
  return rules.status(game) !== 'playing' && !rules.playsOn?.(game);
}

/** Plays moves that must all be allowed. `before` is how many came earlier, for the message. */
export function replay<G extends Game, Move>(
  rules: Rules<G, Move>,
  game: G,
  moves: readonly Move[],
  before = 0,
): G {
  if (rules.playAll && moves.length > 1) return rules.playAll(game, moves);
  return moves.reduce((state, move, index) => {
    const next = rules.play(state, move);
    if (next === state) fail('invalid-move', `move ${before + index + 1} breaks the rules`);
    return next;
  }, game);
}
