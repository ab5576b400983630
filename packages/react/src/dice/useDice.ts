import {
  hint,
  rules,
  type DiceGame,
  type DiceHint,
  type DiceMove,
  type DiceOptions,
} from '@lights/core/dice';
import type { Controller } from '@lights/core/internal';
import { defineHook } from '../game/defineHook';
import type { GameProps, HookDefinition } from '../game/types';

/** What {@link useDice} returns, which is what every hook does. @interface */
export type DiceController = Controller<DiceGame, DiceMove, DiceOptions, DiceHint>;
/** What {@link useDice} takes: the game's options, and the props that every hook has. @interface */
export type UseDiceProps = DiceOptions & GameProps<DiceGame, DiceMove, DiceOptions>;

export const diceHook: HookDefinition<DiceGame, DiceMove, DiceOptions, DiceHint, object> = {
  rules,
  findHint: hint,
};

/**
 * Holds a set of dice and draws nothing. It gives the faces and the history of the throws.
 *
 * @example
 * ```tsx
 * import { useDice } from '@lights/react';
 *
 * export function Coin() {
 *   const { game, play } = useDice({ count: 1, sides: 2 });
 *   const side = game.faces[0] === 1 ? 'Heads' : 'Tails';
 *   return <button onClick={() => play({ type: 'roll' })}>{game.rolls ? side : 'Toss'}</button>;
 * }
 * ```
 */
export const useDice: (props?: UseDiceProps) => DiceController = defineHook(diceHook);
