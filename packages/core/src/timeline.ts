import { checkInteger, checkList, checkOneOf } from './check';
import { fail } from './errors';
import type { Game, Rules } from './game';

/** A game with its history. Plain and immutable, like the game itself. */
export interface Timeline<G extends Game, Move> {
  readonly start: G;
  readonly game: G;
  /** The moves played, then those that can be redone. */
  readonly moves: readonly Move[];
  /** How many of `moves` lead to `game`. */
  readonly cursor: number;
  /** The state after move 1, move 33, and so on: undo replays from the nearest. */
  readonly checkpoints: readonly G[];
  /** True after an undo, a hint or a restart that hides what was seen, until another board is dealt. */
  readonly helped: boolean;
}

/** A timeline as it is stored. It survives JSON. */
export interface Save<G extends Game, Move> extends Pick<
  Timeline<G, Move>,
  'start' | 'moves' | 'cursor' | 'helped'
> {
  readonly version: 1;
}

// The first checkpoint follows move 1, which is the costly one where the deal waits for it.
const SPACING = 32;

export function begin<G extends Game, Move>(start: G, helped = false): Timeline<G, Move> {
  return { start, game: start, moves: [], cursor: 0, checkpoints: [], helped };
}

/** Plays a move and drops what could be redone. A forbidden move gives the same timeline back. */
export function record<G extends Game, Move>(
  rules: Rules<G, Move>,
  timeline: Timeline<G, Move>,
  move: Move,
): Timeline<G, Move> {
  const { cursor } = timeline;
  const game = rules.play(timeline.game, move);
  if (game === timeline.game) return timeline;
  const moves = timeline.moves.slice(0, cursor);
  moves.push(move);
  const checkpoints = timeline.checkpoints.slice(0, Math.ceil(cursor / SPACING));
  if (cursor % SPACING === 0) checkpoints.push(game);
  return { ...timeline, game, moves, cursor: cursor + 1, checkpoints };
}

/** Goes to the state after `cursor` moves. Past either end, gives the same timeline back. */
export function seek<G extends Game, Move>(
  rules: Rules<G, Move>,
  timeline: Timeline<G, Move>,
  cursor: number,
): Timeline<G, Move> {
  const { moves } = timeline;
  if (cursor < 0 || cursor > moves.length) return timeline;
  const checkpoint = Math.ceil(cursor / SPACING) - 1;
  const game = cursor
    ? moves
        .slice(checkpoint * SPACING + 1, cursor)
        .reduce((state, move) => rules.play(state, move), timeline.checkpoints[checkpoint])
    : timeline.start;
  return { ...timeline, game, cursor, helped: timeline.helped || cursor < timeline.cursor };
}

export function undo<G extends Game, Move>(
  rules: Rules<G, Move>,
  timeline: Timeline<G, Move>,
): Timeline<G, Move> {
  return seek(rules, timeline, timeline.cursor - 1);
}

export function redo<G extends Game, Move>(
  rules: Rules<G, Move>,
  timeline: Timeline<G, Move>,
): Timeline<G, Move> {
  return seek(rules, timeline, timeline.cursor + 1);
}

/** The same board from its start. What a hint or an undo has told is still known. */
export function restart<G extends Game, Move>(
  rules: Rules<G, Move>,
  timeline: Timeline<G, Move>,
): Timeline<G, Move> {
  const seen = rules.restart?.(timeline.game, timeline.start);
  return begin(seen ?? timeline.start, timeline.helped || !!seen);
}

export function save<G extends Game, Move>({
  start,
  moves,
  cursor,
  helped,
}: Timeline<G, Move>): Save<G, Move> {
  return { version: 1, start, moves, cursor, helped };
}

/** Checks a save and replays it. Whatever is wrong with it, the error's code is `invalid-save`. */
export function restore<G extends Game, Move>(
  rules: Rules<G, Move>,
  stored: unknown,
): Timeline<G, Move> {
  try {
    const saved = stored as Save<G, Move>;
    checkOneOf('version', saved.version, [1]);
    checkOneOf('kind', saved.start.kind, [rules.kind]);
    const start = rules.revive(saved.start);
    const checkpoints: G[] = [];
    let game = start;
    const moves = checkList('moves', saved.moves, 0, Infinity, (move, index) => {
      const before = game;
      game = rules.play(game, move as Move);
      if (game === before) fail('invalid-move', `move ${index + 1} breaks the rules`);
      if (index % SPACING === 0) checkpoints.push(game);
      return move as Move;
    });
    return seek(
      rules,
      { ...begin(start, saved.helped === true), moves, checkpoints },
      checkInteger('cursor', saved.cursor, 0, moves.length),
    );
  } catch (error) {
    fail('invalid-save', `The save cannot be read: ${(error as Error).message}`);
  }
}
