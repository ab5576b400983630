import type { BetName, Spot } from '@lights/core/craps';
import { POINTS } from '../points';

/** A box printed on the felt. A tap on it bets on its spot. */
export interface Area extends Spot {
  /** For odds on a number: the come or don't come bet that moves into the same box. */
  readonly behind?: Spot | undefined;
}

const area = (bet: BetName, number: number | null = null): Area => ({ bet, number });

const oddsRow = (bet: BetName, behind: BetName): Area[] =>
  POINTS.map((number) => ({ bet, number, behind: area(behind, number) }));

/** Row by row, as the stylesheet lays them out. */
export const AREAS: readonly Area[] = [
  oddsRow('dontComeOdds', 'dontCome'),
  POINTS.map((number) => area('place', number)),
  oddsRow('comeOdds', 'come'),
  [area('come'), area('hard', 4), area('hard', 6), area('anySeven')],
  [area('field'), area('hard', 10), area('hard', 8), area('anyCraps')],
  [area('dontPass'), area('dontCome')],
  [area('pass'), area('odds')],
].flat();

export const keyOf = ({ bet, number }: Spot): string => (number ? `${bet}-${number}` : bet);

/** The spots whose chips lie in a box. */
export const spotsOf = (box: Area): Spot[] => (box.behind ? [box.behind, box] : [box]);
