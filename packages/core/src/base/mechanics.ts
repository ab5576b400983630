import { refuse } from './check';
import { fail } from './errors';

/** A working copy of a state, which a move may change in place. */
export type Draft<G> = { -readonly [Field in keyof G]: G[Field] };

/** A game's moves, written once for both `play` and `playAll`. */
export interface Mechanics<G, Move> {
  /** Refuses what is not a state of this game. */
  check(game: G): void;
  /** False for a move that the rules forbid. Throws `invalid-move` for what is no move at all. */
  allows(game: G, move: Move): boolean;
  /** Copies all that `apply` changes in place. */
  copy(game: G): Draft<G>;
  apply(draft: Draft<G>, move: Move): void;
}

export function playOne<G, Move>(mechanics: Mechanics<G, Move>, game: G, move: Move): G {
  mechanics.check(game);
  if (!mechanics.allows(game, move)) return game;
  const draft = mechanics.copy(game);
  mechanics.apply(draft, move);
  return draft;
}

/** Plays them all on one copy. `beforeEach` sees that copy as each move finds it. */
export function playMany<G, Move>(
  mechanics: Mechanics<G, Move>,
  game: G,
  moves: readonly Move[],
  beforeEach?: (game: G, move: Move) => void,
): G {
  mechanics.check(game);
  if (!Array.isArray(moves)) refuse('moves', 'a list', moves, 'invalid-move');
  if (!moves.length) return game;
  const draft = mechanics.copy(game);
  for (let index = 0; index < moves.length; index++) {
    const move = moves[index] as Move;
    if (!mechanics.allows(draft, move)) fail('invalid-move', `move ${index + 1} breaks the rules`);
    beforeEach?.(draft, move);
    mechanics.apply(draft, move);
  }
  return draft;
}
