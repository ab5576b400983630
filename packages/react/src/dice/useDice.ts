import {
  hint,
  rules,
  type DiceGame,
  type DiceHint,
  type DiceMove,
  type DiceOptions,
} from '@lights/core/dice';
import type { Binding, Controller, GameProps } from '../game/types';
import { useHandle } from '../game/useHandle';
import { useGame } from '../useGame';

export interface UseDiceProps extends DiceOptions, GameProps<DiceGame, DiceMove> {}

export type DiceController = Controller<DiceGame, DiceMove, DiceOptions, DiceHint>;

export const binding: Binding<DiceGame, DiceMove, DiceOptions, DiceHint> = {
  rules,
  optionNames: ['count', 'sides', 'seed'],
  optionsOf: (game) => game,
  findHint: async (game) => hint(game),
};

/** Dice with no interface: the faces and their history. */
export function useDice(props: UseDiceProps = {}): DiceController {
  return useHandle(props, useGame(binding, props));
}
