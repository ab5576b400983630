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

/** What {@link useCraps} returns: all that every hook does, and the shooter's chance. @interface */
export type CrapsController = Common & Extras;

function useExtras({ game }: Common): Extras {
  return { chance: winChance(game) };
}

/**
 * What {@link useCraps} takes: the game's options, and the props that every hook has.
 * @interface
 */
export type UseCrapsProps = CrapsOptions & GameProps<CrapsGame, CrapsMove, CrapsOptions>;

export const crapsHook: HookDefinition<CrapsGame, CrapsMove, CrapsOptions, CrapsHint, Extras> = {
  rules,
  findHint: hint,
  useExtras,
};

/**
 * Holds a game of craps and draws nothing. It gives the round, the bets, the shooter's chance and
 * the history.
 *
 * @example
 * ```tsx
 * import { CrapsBoard, useCraps } from '@lights/react';
 * import '@lights/react/styles.css';
 *
 * export function OwnFigures() {
 *   const { game, play, chance } = useCraps({ chips: 50 });
 *   return (
 *     <>
 *       <CrapsBoard game={game} onPlay={play} />
 *       <p>{game.chips} chips, and {chance.numerator} chances in {chance.denominator}</p>
 *     </>
 *   );
 * }
 * ```
 */
export const useCraps: (props?: UseCrapsProps) => CrapsController = defineHook(crapsHook);
