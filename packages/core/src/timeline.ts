/**
 * The history of any game alone, as plain data for a store of your own. {@link begin} starts one.
 * @module
 */
import { checkFields, checkInteger, checkMethods, checkOneOf, refuse } from './base/check';
import { fail } from './base/errors';
import { plain } from './base/plain';
import type { Game, Rules } from './game';
import { helpOf, restartClearsHelp, type Help } from './history/help';
import { emptyLog, endWith, itemAt, type Log } from './history/log';
import { outcomeOf, readOutcome, type Outcome } from './history/outcome';
import { checkMoves, firstSlow, isOver, movesBetween, replay, type Step } from './history/steps';

export type { Help };

/**
 * A game with its history and its help mark, for a store of your own. It is plain, immutable data,
 * like the game itself. {@link begin} makes one. A session adds a clock, deals and saving to it.
 */
export interface Timeline<G extends Game, Move> {
  /** The game before its first move. */
  readonly start: G;
  /** The game as it stands now. */
  readonly game: G;
  /** The moves played, then those that can be redone. The list is made when it is first read. */
  readonly moves: Move[];
  /** The history as the timeline keeps it. Its shape may change in any release, so read `moves`. */
  readonly steps: Log<Step<G, Move>>;
  /** How many of `moves` lead to `game`. */
  readonly cursor: number;
  /** Whether the last of `moves` ends the game. */
  readonly ended: boolean;
  /** The help mark. Once the game has ended it stays as it was, until another line is played. */
  readonly helped: boolean;
  /** All the help that was had, after the end too. */
  readonly help: Help;
  /**
   * The game after the last slow move, which is kept so that it is worked out only once. Pass it on
   * as it is.
   */
  readonly outcome?: Outcome<G> | undefined;
}

/**
 * A timeline as it is stored. {@link save} makes one, and {@link restore} reads it. It survives
 * JSON.
 */
export interface Save<G extends Game, Move> extends Pick<
  Timeline<G, Move>,
  'start' | 'moves' | 'cursor' | 'helped' | 'outcome'
> {
  /** The version of the format. Later releases go on reading this one. */
  readonly version: 1;
  /**
   * The kind of help. It is left out where `helped` tells it: `'lasting'` for true, and `'none'`
   * for false.
   */
  readonly help?: Help | undefined;
}

type Fields<G extends Game, Move> = Omit<Timeline<G, Move>, 'moves'>;

const RULES = ['play', 'status'];
const SPACING = 32;
/** How many states a restore keeps, where the rules can play a run of moves without copies. */
const RUNS = 8;

function changed<G extends Game, Move>(
  { start, game, steps, cursor, ended, helped, help, outcome }: Fields<G, Move>,
  changes?: Partial<Fields<G, Move>>,
): Timeline<G, Move> {
  let moves: Move[] | undefined;
  return {
    start,
    game,
    steps,
    cursor,
    ended,
    helped,
    help,
    outcome,
    ...changes,
    get moves() {
      moves ??= movesBetween(this.steps, 0, this.steps.length);
      return moves;
    },
  };
}

function checkTimeline(timeline: unknown): void {
  checkFields('The timeline, as begin gives it,', timeline, ['steps']);
}

/**
 * Starts a timeline at a game, with no moves. With `helped`, it carries the help mark from the
 * start.
 *
 * @example
 * ```ts
 * import { create, rules, type Puzzle } from '@lights/core';
 * import { begin, record, restore, save, undo } from '@lights/core/timeline';
 * import { configureStore, createSlice, type PayloadAction } from '@reduxjs/toolkit';
 *
 * const { actions, reducer } = createSlice({
 *   name: 'lights',
 *   initialState: { timeline: begin<Puzzle, number>(create({ preset: 'classic', seed: 1 })) },
 *   reducers: {
 *     pressed(state, { payload }: PayloadAction<number>) {
 *       state.timeline = record(rules, state.timeline, payload);
 *     },
 *     undone(state) {
 *       state.timeline = undo(rules, state.timeline);
 *     },
 *   },
 * });
 *
 * const store = configureStore({ reducer });
 * for (const action of [actions.pressed(4), actions.pressed(7), actions.undone()]) {
 *   store.dispatch(action);
 * }
 * const { moves, cursor, helped } = restore(rules, save(store.getState().timeline));
 * if (moves.length !== 2 || cursor !== 1 || !helped) throw new Error('The history was lost');
 * ```
 */
export function begin<G extends Game, Move>(start: G, helped = false): Timeline<G, Move> {
  checkFields('The game', start, ['kind']);
  const help = helpOf({ helped });
  return changed({ start, game: start, steps: emptyLog(), cursor: 0, ended: false, helped, help });
}

/**
 * Plays a move, and drops the moves that could be redone. A forbidden move gives the same timeline
 * back. If you have worked out the game after the move elsewhere, such as in a worker, pass it as
 * `played`.
 */
export function record<G extends Game, Move>(
  rules: Rules<G, Move>,
  timeline: Timeline<G, Move>,
  given: Move,
  played?: G,
): Timeline<G, Move> {
  checkMethods('rules', rules, RULES);
  checkTimeline(timeline);
  const { cursor } = timeline;
  const game = played ?? rules.play(timeline.game, given);
  if (game === timeline.game) return timeline;
  const move = plain(given);
  const isSlow = rules.isSlow?.(timeline.game, move);
  const earlier = timeline.outcome && timeline.outcome.at < cursor ? timeline.outcome : undefined;
  const outcome = isSlow ? outcomeOf(cursor, timeline.game, move, game) : earlier;
  // The first checkpoint follows move 1, which is the costly one where the deal waits for it.
  const step = cursor % SPACING && !isSlow ? { move } : { move, game };
  const help = helpOf(timeline);
  return changed(timeline, {
    outcome,
    game,
    steps: endWith(timeline.steps, cursor, step),
    cursor: cursor + 1,
    ended: isOver(rules, game),
    helped: help !== 'none',
    help,
  });
}

/**
 * Undoes or redoes until `cursor` moves are played. To go back sets the help mark, as {@link undo}
 * does. Past either end, it gives the same timeline back.
 */
export function seek<G extends Game, Move>(
  rules: Rules<G, Move>,
  timeline: Timeline<G, Move>,
  cursor: number,
): Timeline<G, Move> {
  checkMethods('rules', rules, RULES);
  checkTimeline(timeline);
  if (!Number.isInteger(cursor)) refuse('A count of moves', 'a whole number', cursor);
  if (cursor < 0 || cursor > timeline.steps.length || cursor === timeline.cursor) return timeline;
  const moved = changed(timeline, { game: gameAt(rules, timeline, cursor), cursor });
  for (let undone = cursor; undone < timeline.cursor; undone++) {
    if (!rules.isFreeToUndo?.(itemAt(timeline.steps, undone).move)) return withHelp(moved, 'undo');
  }
  return moved;
}

function gameAt<G extends Game, Move>(
  rules: Rules<G, Move>,
  timeline: Timeline<G, Move>,
  cursor: number,
): G {
  for (let from = cursor; ; from--) {
    const known =
      from === timeline.cursor
        ? timeline.game
        : from
          ? itemAt(timeline.steps, from - 1).game
          : timeline.start;
    if (known) return replay(rules, known, movesBetween(timeline.steps, from, cursor), from);
  }
}

/**
 * Takes the last move back, and sets the help mark unless the rules call that move free to undo. At
 * the start, it gives the same timeline back.
 */
export function undo<G extends Game, Move>(
  rules: Rules<G, Move>,
  timeline: Timeline<G, Move>,
): Timeline<G, Move> {
  checkTimeline(timeline);
  return seek(rules, timeline, timeline.cursor - 1);
}

/**
 * Plays again the move that was last undone. Where there is none, it gives the same timeline back.
 */
export function redo<G extends Game, Move>(
  rules: Rules<G, Move>,
  timeline: Timeline<G, Move>,
): Timeline<G, Move> {
  checkTimeline(timeline);
  return seek(rules, timeline, timeline.cursor + 1);
}

/** Sets the help mark for a hint, or for any other help that a restart cannot take back. */
export function markHelped<G extends Game, Move>(timeline: Timeline<G, Move>): Timeline<G, Move> {
  checkTimeline(timeline);
  return timeline.help === 'lasting' ? timeline : withHelp(timeline, 'lasting');
}

function withHelp<G extends Game, Move>(
  timeline: Timeline<G, Move>,
  help: Help,
): Timeline<G, Move> {
  return changed(timeline, {
    help: helpOf(timeline) === 'lasting' ? 'lasting' : help,
    helped: timeline.ended ? timeline.helped : true,
  });
}

/**
 * Starts the same board again, with an empty history. The help mark stays after a hint, and is set
 * if the player has seen a secret, such as where a mine lies.
 */
export function restart<G extends Game, Move>(
  rules: Rules<G, Move>,
  timeline: Timeline<G, Move>,
): Timeline<G, Move> {
  checkMethods('rules', rules, RULES);
  checkTimeline(timeline);
  const seen = rules.restart?.(timeline.game, timeline.start);
  if (seen) return begin(seen, true);
  return begin(timeline.start, helpOf(timeline) !== 'none' && !restartClearsHelp(rules, timeline));
}

/**
 * Gives what to store of a timeline: its first state, its moves and its help mark. Pass it to
 * `JSON.stringify`.
 */
export function save<G extends Game, Move>(timeline: Timeline<G, Move>): Save<G, Move> {
  checkTimeline(timeline);
  const { start, moves, cursor, helped, outcome } = timeline;
  const help = helpOf(timeline);
  return {
    version: 1,
    start,
    moves,
    cursor,
    helped,
    ...(help !== helpOf({ helped }) && { help }),
    ...(outcome && { outcome }),
  };
}

/**
 * Checks what {@link save} gave, and replays it into a timeline. Whatever is wrong with it, the
 * error's code is `invalid-save`.
 */
export function restore<G extends Game, Move>(
  rules: Rules<G, Move>,
  stored: unknown,
): Timeline<G, Move> {
  try {
    checkFields('it', stored, ['version']);
    const saved = stored as Save<G, Move>;
    checkOneOf('version', saved.version, [1]);
    checkFields('start', saved.start);
    checkOneOf('kind', saved.start.kind, [rules.kind]);
    const moves = checkMoves(saved.moves);
    const played = playThrough(rules, rules.revive(saved.start), moves, saved.outcome);
    const cursor = checkInteger('cursor', saved.cursor, 0, moves.length);
    const helped = checkOneOf('helped', saved.helped, [true, false]);
    const help = checkOneOf<Help>('help', helpOf(saved), ['none', 'undo', 'lasting']);
    return changed(played, { game: gameAt(rules, played, cursor), cursor, helped, help });
  } catch (error) {
    fail('invalid-save', `The save cannot be read: ${(error as Error).message}`);
  }
}

/**
 * Makes a timeline from a whole history. It gives what {@link record} would for each move in turn,
 * with less work. The `outcome` of an earlier timeline spares it the slow move in that history.
 */
export function recordAll<G extends Game, Move>(
  rules: Rules<G, Move>,
  start: G,
  moves: readonly Move[],
  outcome?: Outcome<G>,
): Timeline<G, Move> {
  checkMethods('rules', rules, RULES);
  const checked = checkMoves(moves).map(plain);
  try {
    return playThrough(rules, start, checked, outcome);
  } catch {
    // A run stops at a forbidden move. `record` passes over it, and throws for a malformed one.
    return checked.reduce((line, move) => {
      const known =
        line.cursor === outcome?.at ? readOutcome(rules, outcome, line.game, move) : undefined;
      return record(rules, line, move, known);
    }, begin<G, Move>(start));
  }
}

function playThrough<G extends Game, Move>(
  rules: Rules<G, Move>,
  start: G,
  moves: readonly Move[],
  stored: Outcome<G> | undefined,
): Timeline<G, Move> {
  const spacing = Math.max(SPACING, rules.playAll ? Math.ceil(moves.length / RUNS) : 0);
  const slowAt = stored?.at ?? firstSlow(rules, start, moves);
  let steps = emptyLog<Step<G, Move>>();
  let game = start;
  let outcome: Outcome<G> | undefined;
  while (steps.length < moves.length) {
    const at = steps.length;
    const before = game;
    const isSlow = rules.isSlow?.(before, moves[at]);
    // A slow move is a run of its own, so the run before it stops there.
    const stop = slowAt >= at + 1 ? slowAt : Infinity;
    const run = moves.slice(at, isSlow || !at ? at + 1 : Math.min(at + spacing, stop));
    const known = isSlow ? readOutcome(rules, stored, before, run[0]) : undefined;
    game = known ?? replay(rules, before, run, at);
    if (isSlow) outcome = outcomeOf(at, before, run[0], game);
    for (const [index, move] of run.entries()) {
      steps = endWith(steps, steps.length, index === run.length - 1 ? { move, game } : { move });
    }
  }
  const ended = moves.length > 0 && isOver(rules, game);
  return changed(begin<G, Move>(start), { game, steps, cursor: moves.length, ended, outcome });
}
