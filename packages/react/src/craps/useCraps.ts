import {
  hint,
  rules,
  winChance,
  type CrapsGame,
  type CrapsHint,
  type CrapsMove,
  type CrapsOptions,
  type Fraction,
} from '@lights/core/craps';
import type { Controller } from '@lights/core/internal';
import { defineHook } from '../game/defineHook';
import type { GameProps, HookDefinition } from '../game/types';

type Common = Controller<CrapsGame, CrapsMove, CrapsOptions, CrapsHint>;

interface Extras {
  /** The shooter's exact chance to win from here; after a win or a loss, to win the next round. */
  readonly chance: Fraction;
}

/** What `useCraps` returns. @interface */
export type CrapsController = Common & Extras;

function useExtras({ game }: Common): Extras {
  return { chance: winChance(game) };
}

/** What {@link useCraps} takes. @interface */
export type UseCrapsProps = CrapsOptions & GameProps<CrapsGame, CrapsMove, CrapsOptions>;

export const crapsHook: HookDefinition<CrapsGame, CrapsMove, CrapsOptions, CrapsHint, Extras> = {
  rules,
  findHint: hint,
  useExtras,
};

/** Craps with no interface: the round, the bets, the chance and the history. */
export const useCraps: (props?: UseCrapsProps) => CrapsController = defineHook(crapsHook);
