import {
  chainAt,
  rules,
  type ChainGame,
  type ChainHint,
  type ChainOptions,
} from '@lights/core/chain';
import { useState } from 'react';
import type { Binding, Controller, GameProps } from '../game/types';
import { useGame } from '../useGame';
import { useSolver, type Solving } from './useSolver';

export interface UseBigChainProps extends ChainOptions, GameProps<ChainGame, number> {}

export interface ChainPlay extends Controller<ChainGame, number, ChainOptions, ChainHint>, Solving {
  /** A cell of the selected chain. After an undo, that is the chain that came back. */
  readonly selected?: number;
  /** Selects the chain at `cell`. Any other cell, or none, clears the selection. */
  readonly select: (cell?: number) => void;
}

export const binding: Binding<ChainGame, number, ChainOptions> = {
  rules,
  optionNames: ['rows', 'cols', 'colorCount', 'scoring', 'clearable', 'cells', 'score', 'seed'],
  optionsOf: (game) => ({ ...game, cells: undefined, score: 0 }),
};

/** All of `useBigChain` but its files, which `<BigChain>` has no use for. */
export function useChainPlay(props: UseBigChainProps): ChainPlay {
  const controller = useGame(binding, props);
  const { game, last } = controller;
  // A choice holds until the next change.
  const moment = last ?? game;
  const [choice, setChoice] = useState<{ at: object; cell?: number }>();
  const undone = last?.cause === 'undo' ? last.move : undefined;

  return {
    ...controller,
    ...useSolver(controller),
    selected: choice?.at === moment ? choice.cell : undone,
    select: (cell) =>
      setChoice({
        at: moment,
        cell: cell !== undefined && chainAt(game, cell).length ? cell : undefined,
      }),
  };
}
