import { checkCells, checkCount, checkGame, checkInteger, checkOneOf, checkRandom } from '../check';
import { checkFaces, namesItsFaces, throwDice, type Roll } from '../dice/throw';
import { fail } from '../errors';
import type { Rules, Status } from '../game';
import { checkOptionNames } from '../options';
import { createRandom, rewindDraws } from '../random';
import { betLimits, BETS, NO_BETS, staked, winnings } from './bets';
import { decide, openPoint, POINTS, TOTALS } from './round';
import type { BetMove, CrapsGame, CrapsMove, CrapsOptions } from './types';

const OPTION_NAMES = ['chips', 'seed'] satisfies (keyof CrapsOptions)[];
const FIELDS = [
  'kind',
  'round',
  'point',
  'faces',
  'totals',
  'chips',
  'bets',
  'payout',
  'random',
] satisfies (keyof CrapsGame)[];

export function create(options: CrapsOptions = {}): CrapsGame {
  checkOptionNames(options, OPTION_NAMES, FIELDS);
  const { chips = null, seed } = options;
  return {
    kind: 'craps',
    round: 'playing',
    point: null,
    faces: [6, 6],
    totals: TOTALS.map(() => 0),
    chips: chips === null ? null : checkInteger('chips', chips, 0, 1e12),
    bets: NO_BETS,
    payout: null,
    random: createRandom(seed).state(),
  };
}

export function play(game: CrapsGame, move: CrapsMove): CrapsGame {
  checkOneOf('type', move?.type, ['roll', 'bet'], 'invalid-move');
  return move.type === 'roll' ? roll(game, move) : placeBet(game, move);
}

/** The status of the round. Play goes on after a win or a loss. */
export function status(game: CrapsGame): Status {
  return game.round;
}

function roll(game: CrapsGame, move: Roll): CrapsGame {
  const { faces, random } = throwDice(game, 6, move);
  const total = faces[0] + faces[1];
  const totals = game.totals.slice();
  totals[total - 2]++;
  let point = openPoint(game);
  let { chips, bets } = game;
  let payout = null;
  const round = decide(point, total);
  if (round === 'playing') {
    point ??= total;
  } else if (chips !== null && staked(bets)) {
    payout = winnings(bets, point, total);
    chips += staked(bets) + payout;
    bets = NO_BETS;
  }
  return { kind: 'craps', round, point, faces, totals, chips, bets, payout, random };
}

/** A bet after a win or a loss opens the next round: only a throw leaves a round decided. */
function placeBet(game: CrapsGame, { bet, amount }: BetMove): CrapsGame {
  const limits = betLimits(game, checkOneOf('bet', bet, BETS, 'invalid-move'));
  const added = checkCount('amount', amount, 'invalid-move') - game.bets[bet];
  if (!limits || !added || amount > limits.max || amount % limits.step) return game;
  return {
    ...game,
    round: 'playing',
    point: openPoint(game),
    chips: (game.chips as number) - added,
    bets: { ...game.bets, [bet]: game.bets[bet] + added },
    payout: null,
  };
}

export function revive(stored: CrapsGame): CrapsGame {
  checkGame(stored, 'craps', FIELDS);
  const most = Number.MAX_SAFE_INTEGER;
  const game: CrapsGame = {
    kind: 'craps',
    round: checkOneOf('round', stored.round, ['playing', 'won', 'lost']),
    point: checkOneOf('point', stored.point, [null, ...POINTS]),
    faces: checkFaces(stored.faces, 2, 6),
    totals: checkCells('totals', stored.totals, TOTALS.length, most),
    chips: stored.chips === null ? null : checkCount('chips', stored.chips),
    bets: {
      pass: checkCount('pass', stored.bets.pass),
      dontPass: checkCount('dontPass', stored.bets.dontPass),
      odds: checkCount('odds', stored.bets.odds),
    },
    payout: stored.payout === null ? null : checkInteger('payout', stored.payout, -most, most),
    random: checkRandom(stored.random),
  };
  const { round, point, faces, chips, payout } = game;
  if (round !== 'playing' && round !== decide(point, faces[0] + faces[1])) {
    fail('invalid-option', `These dice do not leave the round ${round}`);
  }
  if (payout !== null && (round === 'playing' || chips === null)) {
    fail('invalid-option', 'There is a payout, but no bet was settled');
  }
  if (!betsAreAllowed(game)) fail('invalid-option', 'The rules do not allow these bets');
  return game;
}

/** Whether `play` would take these bets, each at its time. */
function betsAreAllowed(game: CrapsGame): boolean {
  const { round, point, chips, bets } = game;
  if (!staked(bets)) return true;
  if (round !== 'playing' || chips === null) return false;
  let table: CrapsGame = { ...game, chips: staked(bets), bets: NO_BETS };
  for (const bet of BETS) {
    table = { ...table, point: bet === 'odds' ? point : null };
    table = placeBet(table, { type: 'bet', bet, amount: bets[bet] });
  }
  return !table.chips;
}

export const rules: Rules<CrapsGame, CrapsMove, CrapsOptions> = {
  kind: 'craps',
  create,
  play,
  status,
  revive,
  optionNames: OPTION_NAMES,
  optionsOf: ({ chips, bets }) => (chips === null ? {} : { chips: chips + staked(bets) }),
  restart: rewindDraws,
  endless: true,
  isRigged: namesItsFaces,
};
