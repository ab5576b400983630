import { pointOf } from './round';
import { BET_NAMES, isLineBet } from './table';
import type { BetName, Bets, CrapsGame, Spot, Stake, Table } from './types';

export const NO_BETS: Bets = { pass: 0, dontPass: 0, odds: 0 };

export function tableOf(game: CrapsGame): Table {
  return { point: pointOf(game), bets: game.bets, sideBets: game.sideBets };
}

export function onLine({ pass, dontPass, odds }: Bets): number {
  return pass + dontPass + odds;
}

export function stakeOn({ bets, sideBets }: Table, bet: BetName, number: number | null): number {
  if (isLineBet(bet)) return bets[bet];
  for (const stake of sideBets) {
    if (stake.number === number && stake.bet === bet) return stake.amount;
  }
  return 0;
}

export function compareSpots(a: Spot, b: Spot): number {
  if (a.bet === b.bet) return (a.number ?? 0) - (b.number ?? 0);
  return BET_NAMES.indexOf(a.bet) - BET_NAMES.indexOf(b.bet);
}

/** The table with this stake in place of what stood on its spot. */
export function withStake({ point, bets, sideBets }: Table, stake: Stake): Table {
  const { bet, number, amount } = stake;
  if (isLineBet(bet)) {
    const line = { pass: bets.pass, dontPass: bets.dontPass, odds: bets.odds };
    line[bet] = amount;
    return { point, bets: line, sideBets };
  }
  const others = sideBets.filter((other) => other.number !== number || other.bet !== bet);
  return { point, bets, sideBets: amount ? insertStake(others, stake) : others };
}

/** Adds to a list that no state holds yet. One order makes equal tables equal data. */
export function insertStake(stakes: Stake[], stake: Stake): Stake[] {
  let index = stakes.length;
  for (; index > 0 && compareSpots(stakes[index - 1], stake) > 0; index--) {
    stakes[index] = stakes[index - 1];
  }
  stakes[index] = stake;
  return stakes;
}
