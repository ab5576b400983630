import {
  checkCells,
  checkCount,
  checkFields,
  checkGame,
  checkInteger,
  checkList,
  checkOneOf,
  checkRandom,
} from '../base/check';
import { checkFaces } from '../dice/throw';
import { fail } from '../base/errors';
import { capacity } from './limits';
import { decide, pointAfter, POINTS, TOTALS } from './round';
import { settle } from './settle';
import { compareSpots, onLine, tableOf } from './stakes';
import { BET_RULES, BETS, checkSpot, isLineBet } from './table';
import type { Bets, CrapsGame, Stake, Table } from './types';

export const FIELDS = [
  'kind',
  'round',
  'point',
  'faces',
  'totals',
  'chips',
  'bets',
  'sideBets',
  'payout',
  'lastTable',
  'random',
] satisfies (keyof CrapsGame)[];

const MOST = Number.MAX_SAFE_INTEGER;
const POINT_OR_NONE = [null, ...POINTS];

let lastPlayed: CrapsGame | undefined;

/** Notes a state that the rules made, so that a run of moves need not check each one again. */
export function trust(game: CrapsGame): CrapsGame {
  lastPlayed = game;
  return game;
}

/** Every public function that takes a game starts here, and reads what this gives. */
export function checkState(game: CrapsGame): CrapsGame {
  return lastPlayed && game === lastPlayed ? game : revive(game);
}

/** A state of format 1 may have neither of these fields. One that lacks only one is damaged. */
function migrate(stored: Partial<CrapsGame> | undefined): unknown {
  const isEarlier = stored?.bets && stored.sideBets === undefined && stored.lastTable === undefined;
  return isEarlier ? { ...stored, sideBets: [], lastTable: null } : stored;
}

export function revive(given: CrapsGame): CrapsGame {
  const stored = migrate(given) as CrapsGame;
  checkGame(stored, 'craps', FIELDS);
  const { point, bets, sideBets } = checkTable(stored);
  const game: CrapsGame = {
    kind: 'craps',
    round: checkOneOf('round', stored.round, ['playing', 'won', 'lost']),
    point,
    faces: checkFaces(stored.faces, 2, 6),
    totals: checkCells('totals', stored.totals, TOTALS.length, MOST),
    chips: stored.chips === null ? null : checkCount('chips', stored.chips),
    bets,
    sideBets,
    payout: stored.payout === null ? null : checkInteger('payout', stored.payout, -MOST, MOST),
    lastTable: stored.lastTable === null ? null : checkTable(stored.lastTable),
    random: checkRandom(stored.random),
  };
  const { round, faces, chips, payout, lastTable } = game;
  if (round !== 'playing' && round !== decide(point, faces[0] + faces[1])) {
    fail('invalid-option', `These dice do not leave the round ${round}`);
  }
  if (payout !== null && (round === 'playing' || chips === null)) {
    fail('invalid-option', 'There is a payout, but no bet was settled');
  }
  const isOutOfTurn = onLine(bets) > 0 && round !== 'playing';
  const isWithoutChips = chips === null && onLine(bets) + sideBets.length > 0;
  if (isOutOfTurn || isWithoutChips || !isAllowed(tableOf(game))) {
    fail('invalid-option', 'The rules do not allow these bets');
  }
  const follows = (table: Table): boolean =>
    leadsTo(table, game, false) || leadsTo(table, game, true);
  if (lastTable && !(isAllowed(lastTable) && follows(lastTable))) {
    fail('invalid-option', 'These dice do not turn lastTable into these bets');
  }
  return game;
}

export function checkBets(bets: Bets): Bets {
  checkFields('bets', bets);
  return {
    pass: checkCount('pass', bets.pass),
    dontPass: checkCount('dontPass', bets.dontPass),
    odds: checkCount('odds', bets.odds),
  };
}

function checkTable(table: Table): Table {
  checkFields('lastTable', table);
  return {
    point: checkOneOf('point', table.point, POINT_OR_NONE),
    bets: checkBets(table.bets),
    sideBets: checkList('sideBets', table.sideBets, 0, 100, checkStake),
  };
}

function checkStake(stored: unknown): Stake {
  checkFields('Each of sideBets', stored, ['number']);
  const stake = stored as Stake;
  const { bet, number } = checkSpot(stake.bet, stake.number);
  return { bet, number, amount: checkInteger('amount', stake.amount, 1, MOST) };
}

/** Whether play can lead to these bets. */
function isAllowed(table: Table): boolean {
  const { point, bets, sideBets } = table;
  const fits = (stake: Stake): boolean => {
    const room = capacity(table, stake);
    return typeof room !== 'string' && stake.amount <= room.max && stake.amount % room.step === 0;
  };
  // The throw that set the shooter's point would have decided such a bet.
  const sharesPoint = ({ bet, number }: Stake): boolean =>
    point !== null && number === point && BET_RULES[bet].onItsPoint !== undefined;
  return (
    BETS.every((bet) => !bets[bet] || fits({ bet, number: null, amount: bets[bet] })) &&
    sideBets.every((stake) => !isLineBet(stake.bet) && fits(stake) && !sharesPoint(stake)) &&
    sideBets.every((stake, index) => !index || compareSpots(sideBets[index - 1], stake) < 0)
  );
}

/** Whether the game's dice, thrown on `table`, give the game. */
function leadsTo(table: Table, game: CrapsGame, leaveUp: boolean): boolean {
  const { results, bets, sideBets, payout, toHand } = settle(table, game.faces, leaveUp);
  const total = game.faces[0] + game.faces[1];
  const isKept = (stake: Stake, index: number): boolean =>
    !compareSpots(stake, game.sideBets[index]) && stake.amount === game.sideBets[index].amount;
  return (
    results.length > 0 &&
    game.round === decide(table.point, total) &&
    game.point === (table.point ?? pointAfter(null, total)) &&
    game.chips !== null &&
    game.chips >= toHand &&
    game.payout === payout &&
    BETS.every((bet) => game.bets[bet] === bets[bet]) &&
    game.sideBets.length === sideBets.length &&
    sideBets.every(isKept)
  );
}
