import {
  winChance,
  type CrapsGame,
  type CrapsHint,
  type CrapsMove,
  type CrapsOptions,
  type Fraction,
} from '@lights/core/craps';
import type { Controller } from '../game/types';

type Common = Controller<CrapsGame, CrapsMove, CrapsOptions, CrapsHint>;

interface Extras {
  /** The shooter's exact chance to win from here; after a win or a loss, to win the next round. */
  readonly chance: Fraction;
}

/** What `useCraps` returns. @interface */
export type CrapsController = Common & Extras;

export function useExtras({ game }: Common): Extras {
  return { chance: winChance(game) };
}
