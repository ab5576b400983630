export * from '../shared';
export { betLimits, BETS, staked, type BetLimits } from './bets';
export { hint, houseEdge, tally, winChance, type CrapsHint, type TotalCount } from './chances';
export type { Fraction } from './fraction';
export { openPoint } from './round';
export { create, play, rules, status } from './rules';
export { decode, encode } from './text';
export type { Bet, BetMove, Bets, CrapsGame, CrapsMove, CrapsOptions } from './types';
