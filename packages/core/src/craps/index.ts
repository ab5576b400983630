/**
 * The engine of craps, with its bets and their exact chances. Begin with {@link create} and
 * {@link play}.
 * @module
 */
export * from '../shared';
export { betLimits, onTable, staked } from './bets';
export { hint, tally, winChance, type CrapsHint, type TotalCount } from './chances';
export { houseEdge } from './edges';
export type { Fraction } from './fraction';
export { lastThrow, type ThrowReport } from './lastThrow';
export type { BetLimits, Closed } from './limits';
export { create, openPoint, play, rules, status } from './rules';
export { SPOTS } from './spots';
export { BETS } from './table';
export { decode, encode } from './text';
export type {
  Bet,
  BetMove,
  BetName,
  BetResult,
  Bets,
  CrapsGame,
  CrapsMove,
  CrapsOptions,
  CrapsRoll,
  Outcome,
  Spot,
  Stake,
  Table,
} from './types';
export { viewSpot, type SpotView } from './view';
