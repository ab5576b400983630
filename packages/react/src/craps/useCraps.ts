import {
  hint,
  rules,
  staked,
  winChance,
  type CrapsGame,
  type CrapsHint,
  type CrapsMove,
  type CrapsOptions,
  type Fraction,
} from '@lights/core/craps';
import type { Binding, Controller, GameProps } from '../game/types';
import { useGame } from '../useGame';

export interface UseCrapsProps extends CrapsOptions, GameProps<CrapsGame, CrapsMove> {}

export interface CrapsController extends Controller<CrapsGame, CrapsMove, CrapsOptions, CrapsHint> {
  /** The shooter's exact chance to win from here; after a win or a loss, to win the next round. */
  readonly chance: Fraction;
}

export const binding: Binding<CrapsGame, CrapsMove, CrapsOptions, CrapsHint> = {
  rules,
  optionNames: ['chips', 'seed'],
  optionsOf: ({ chips, bets }) => (chips === null ? {} : { chips: chips + staked(bets) }),
  findHint: async (game) => hint(game),
};

/** Craps with no interface: the round, the bets, the chance and the history. */
export function useCraps(props: UseCrapsProps = {}): CrapsController {
  const controller = useGame(binding, props);
  return { ...controller, chance: winChance(controller.game) };
}
