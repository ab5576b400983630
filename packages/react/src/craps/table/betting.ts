import {
  play,
  SPOTS,
  viewSpot,
  type BetMove,
  type CrapsGame,
  type Spot,
  type SpotView,
  type Stake,
} from '@lights/core/craps';
import type { Refusal } from './tableLabels';

const USUAL_CHIPS = [1, 5, 25, 100, 500, 1000, 5000, 25_000, 100_000, 500_000];
const RACK_SIZE = 4;

/** The rack: `first`, the usual chip below it, and those above. */
export function rackAround(first: number): number[] {
  const below = USUAL_CHIPS.filter((value) => value < first).slice(-1);
  const above = USUAL_CHIPS.filter((value) => value > first);
  return [...below, first, ...above].slice(0, RACK_SIZE);
}

export const view = (game: CrapsGame, { bet, number }: Spot): SpotView =>
  viewSpot(game, bet, number);

function setTo({ bet, number }: Spot, amount: number): BetMove {
  return number === null ? { type: 'bet', bet, amount } : { type: 'bet', bet, number, amount };
}

/**
 * The move that adds `chips` to a spot, or takes them off if negative: rounded up to what pays
 * whole chips, and as far as its limits let it. `undefined` if nothing would change.
 */
export function change(spot: SpotView, chips: number): BetMove | undefined {
  if (!spot.limits) return undefined;
  const { step, max } = spot.limits;
  const rounded = Math.sign(chips) * Math.ceil(Math.abs(chips) / step) * step;
  const amount = Math.max(0, Math.min(max, spot.amount + rounded));
  return amount === spot.amount ? undefined : setTo(spot, amount);
}

export function whyNoRaise(game: CrapsGame, spot: SpotView): Refusal | null {
  if (!spot.limits) return spot.closed;
  if (spot.amount < spot.limits.max) return null;
  return Number(game.chips) < spot.limits.step ? 'too-few-chips' : 'at-limit';
}

/** Takes back every bet that can be: odds first, as they would come down with their bet. */
export function clearing(spots: readonly SpotView[]): BetMove[] {
  return spots.flatMap((spot) => change(spot, -Infinity) ?? []).reverse();
}

/** Makes these bets again, where their spot is empty and takes them whole. */
export function repeating(game: CrapsGame, stakes: readonly Stake[]): BetMove[] {
  const moves: BetMove[] = [];
  let state = game;
  for (const stake of stakes) {
    // A come or don't come bet on a number is made again in its own box.
    const isTravelled = stake.bet === 'come' || stake.bet === 'dontCome';
    const spot = isTravelled ? { bet: stake.bet, number: null } : stake;
    const move = setTo(spot, stake.amount);
    const next = view(state, spot).amount ? state : play(state, move);
    if (next !== state) moves.push(move);
    state = next;
  }
  return moves;
}

export const viewAll = (game: CrapsGame): SpotView[] => SPOTS.map((spot) => view(game, spot));
