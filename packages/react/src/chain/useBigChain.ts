import {
  chainAt,
  rules,
  type ChainGame,
  type ChainHint,
  type ChainOptions,
} from '@lights/core/chain';
import { useState } from 'react';
import type { Controller } from '@lights/core/internal';
import { defineHook } from '../game/defineHook';
import type { GameProps, HookDefinition } from '../game/types';
import { findHint } from './lines';
import { useFiles, type Files } from './useFiles';
import { useSolver, type Solving } from './useSolver';

type Common = Controller<ChainGame, number, ChainOptions, ChainHint>;

interface Extras extends Solving, Files {
  /** A cell of the selected chain. After an undo, that is the chain that came back. */
  readonly selected?: number | undefined;
  /** Selects the chain at `cell`. Any other cell, or none, clears the selection. */
  readonly select: (cell?: number) => void;
}

/** What `useBigChain` returns. @interface */
export type ChainController = Common & Extras;

function useExtras(controller: Common): Extras {
  const { game, last } = controller;
  // A choice holds until the next change.
  const moment = last ?? game;
  const [choice, setChoice] = useState<{ at: object; cell: number | undefined }>();
  const chosen = choice?.at === moment ? choice : undefined;
  const undone = last?.cause === 'undo' ? last.move : undefined;

  function select(cell?: number): void {
    const isChain = cell !== undefined && chainAt(game, cell).length > 0;
    setChoice({ at: moment, cell: isChain ? cell : undefined });
  }

  return {
    ...useSolver(controller),
    ...useFiles(controller, (inFile) => (chosen ? chosen.cell : (inFile ?? undone))),
    select,
  };
}

/** What {@link useBigChain} takes. @interface */
export type UseBigChainProps = ChainOptions & GameProps<ChainGame, number, ChainOptions>;

export const chainHook: HookDefinition<ChainGame, number, ChainOptions, ChainHint, Extras> = {
  rules,
  findHint,
  useExtras,
};

/** Big Chain with no interface: state, history, selection, hints, the score to beat and files. */
export const useBigChain: (props?: UseBigChainProps) => ChainController = defineHook(chainHook);
