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

/** What `useDice` returns. @interface */
export type DiceController = Controller<DiceGame, DiceMove, DiceOptions, DiceHint>;
/** What {@link useDice} takes. @interface */
export type UseDiceProps = DiceOptions & GameProps<DiceGame, DiceMove, DiceOptions>;

export const diceHook: HookDefinition<DiceGame, DiceMove, DiceOptions, DiceHint, object> = {
  rules,
  findHint: hint,
};

/** Dice with no interface: the faces and their history. */
export const useDice: (props?: UseDiceProps) => DiceController = defineHook(diceHook);
