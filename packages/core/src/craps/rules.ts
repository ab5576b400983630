import { checkCount, checkInteger, checkOneOf } from '../base/check';
import { namesItsFaces, throwDice } from '../dice/throw';
import type { Rules, Status } from '../game';
import { checkOptionNames } from '../base/options';
import { createRandom, rewindDraws } from '../base/random';
import { onTable } from './bets';
import { capacity, limitsOf } from './limits';
import { decide, pointAfter, pointOf, TOTALS } from './round';
import { settle } from './settle';
import { NO_BETS, onLine, stakeOn, tableOf, withStake } from './stakes';
import { checkState, FIELDS, revive, trust } from './state';
import { checkSpot, ruleOf } from './table';
import type { BetMove, CrapsGame, CrapsMove, CrapsOptions, CrapsRoll } from './types';

const OPTION_NAMES = ['chips', 'seed'] satisfies (keyof CrapsOptions)[];
const MOST_CHIPS = 1e12;

/**
 * Makes a game of craps before its first throw. The same `seed` gives the same throws, whatever is
 * bet. It throws `invalid-option` for a wrong or unknown option.
 *
 * @example
 * ```ts
 * import { create, play, status } from '@lights/core/craps';
 *
 * let game = create({ chips: 100 });
 * game = play(game, { type: 'bet', bet: 'pass', amount: 10 });
 * game = play(game, { type: 'roll', dice: [3, 4] }); // leave out `dice` for a random throw
 * console.log(status(game), game.chips); // won 110
 * ```
 */
export function create(options: CrapsOptions = {}): CrapsGame {
  checkOptionNames(options, OPTION_NAMES, FIELDS);
  const { chips = null, seed } = options;
  return {
    kind: 'craps',
    round: 'playing',
    point: null,
    faces: [6, 6],
    totals: TOTALS.map(() => 0),
    chips: chips === null ? null : checkInteger('chips', chips, 0, MOST_CHIPS),
    bets: NO_BETS,
    sideBets: [],
    payout: null,
    lastTable: null,
    random: createRandom(seed).state(),
  };
}

/**
 * Gives the game after a throw or a bet. A bet that the house rules forbid gives back the very same
 * object, and {@link viewSpot} tells what is allowed. A malformed move throws `invalid-move`.
 *
 * - Pass and don't pass are made before a come-out, and only one of them stands at a time.
 * - Come and don't come are made while there is a point. Their first throw decides them, or moves
 *   them to a point of their own. That point is then their `number`, and they stay there through
 *   later rounds.
 * - Pass and come cannot change once they have a point. Don't pass and don't come can then be
 *   lowered or taken down, and odds over the new limit are handed back. Other bets can change at
 *   any time.
 * - On a come-out, place bets, hard ways and odds behind come are off: they neither win nor lose.
 *   If a come bet is decided then, its odds are handed back.
 * - Odds go up to 3 times the bet on 4 and 10, 4 times on 5 and 9, and 5 times on 6 and 8. Behind a
 *   don't bet they go up to 6 times. Any other bet takes 1,000,000 chips at most.
 * - A bet is taken only in amounts that win whole chips, such as multiples of 6 to place the 8, so
 *   nothing is ever rounded.
 * - A bet that is decided leaves the table with its stake and what it won, unless the throw has
 *   `leaveUp`.
 * - A bet after a win or a loss opens the next round: the status becomes `'playing'`, and `point`
 *   becomes `null`.
 */
export function play(game: CrapsGame, move: CrapsMove): CrapsGame {
  const state = checkState(game);
  checkOneOf('type', move?.type, ['roll', 'bet'], 'invalid-move');
  const next = move.type === 'roll' ? roll(state, move) : placeBet(state, move);
  return next === state ? game : trust(next);
}

/**
 * Tells how the shooter's round stands, whatever was bet. Play goes on after `'won'` or `'lost'`.
 */
export function status(game: CrapsGame): Status {
  return checkState(game).round;
}

/** Gives the point that the next throw is for, or `null` if that throw is a come-out. */
export function openPoint(game: CrapsGame): number | null {
  return pointOf(checkState(game));
}

function roll(game: CrapsGame, move: CrapsRoll): CrapsGame {
  const { leaveUp = false } = move;
  if (leaveUp !== false) checkOneOf('leaveUp', leaveUp, [true, false], 'invalid-move');
  const { faces, random } = throwDice(game, 6, move);
  const total = faces[0] + faces[1];
  const totals = game.totals.slice();
  totals[total - 2]++;
  const point = pointOf(game);
  const table = game.sideBets.length || onLine(game.bets) ? tableOf(game) : null;
  const settled = table && settle(table, faces, leaveUp);
  const { bets, sideBets } = settled ?? game;
  return {
    kind: 'craps',
    round: decide(point, total),
    point: point ?? pointAfter(null, total),
    faces,
    totals,
    chips: game.chips === null ? null : game.chips + (settled?.toHand ?? 0),
    bets,
    sideBets,
    payout: settled && settled.payout,
    lastTable: settled?.results.length ? table : null,
    random,
  };
}

/** A bet after a win or a loss opens the next round: only a throw leaves a round decided. */
function placeBet(game: CrapsGame, move: BetMove): CrapsGame {
  const { bet, number } = checkSpot(move.bet, move.number, 'invalid-move');
  const amount = checkCount('amount', move.amount, 'invalid-move');
  const stake = { bet, number, amount };
  const before = tableOf(game);
  const added = amount - stakeOn(before, bet, number);
  if (!added) return game;
  const limits = limitsOf(before, game.chips, stake);
  if (typeof limits === 'string' || amount > limits.max || amount % limits.step) return game;

  let table = withStake(before, stake);
  let chips = Number(game.chips) - added;
  const backedBy = added < 0 && ruleOf(bet, before.bets).backedBy;
  if (backedBy) {
    // Odds over the limit of the lowered bet are handed back.
    const room = capacity(table, { bet: backedBy, number });
    const most = typeof room === 'string' ? 0 : room.max;
    const excess = stakeOn(table, backedBy, number) - most;
    if (excess > 0) {
      table = withStake(table, { bet: backedBy, number, amount: most });
      chips += excess;
    }
  }
  return {
    kind: 'craps',
    round: 'playing',
    point: table.point,
    faces: game.faces,
    totals: game.totals,
    chips,
    bets: table.bets,
    sideBets: table.sideBets,
    payout: null,
    lastTable: null,
    random: game.random,
  };
}

function optionsOf(game: CrapsGame): CrapsOptions {
  const { chips } = checkState(game);
  return chips === null ? {} : { chips: Math.min(chips + onTable(game), MOST_CHIPS) };
}

function restart(game: CrapsGame, start: CrapsGame): CrapsGame | undefined {
  checkState(start);
  return rewindDraws(checkState(game), start);
}

/** The rules of craps as one object, which `createSession`, `verify` and the timeline take. */
export const rules: Rules<CrapsGame, CrapsMove, CrapsOptions> = {
  kind: 'craps',
  create,
  play,
  status,
  revive,
  optionNames: OPTION_NAMES,
  optionsOf,
  restart,
  playsOn: () => true,
  isFreeToUndo: (move) => move?.type === 'bet',
  isRigged: namesItsFaces,
};
