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

/**
 * What {@link useBigChain} returns: all that every hook does, the selection, the best line and
 * files.
 * @interface
 */
export type ChainController = Omit<Common, keyof Extras> & Extras;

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

/**
 * What {@link useBigChain} takes: the game's options, and the props that every hook has.
 * @interface
 */
export type UseBigChainProps = ChainOptions & GameProps<ChainGame, number, ChainOptions>;

export const chainHook: HookDefinition<ChainGame, number, ChainOptions, ChainHint, Extras> = {
  rules,
  findHint,
  useExtras,
};

/**
 * Holds a game of Big Chain and draws nothing. It gives the state, its history, the selection,
 * hints, the score to beat, and the means to save and open files.
 *
 * A hint searches for 200 ms. Later hints keep to its line for as long as the player does.
 *
 * @example
 * ```tsx
 * import { ChainBoard, useBigChain } from '@lights/react';
 * import '@lights/react/styles.css';
 *
 * export function ScoreToBeat() {
 *   const { game, play, selected, select, best, findBest } = useBigChain({ seed: 'monday' });
 *   return (
 *     <>
 *       <ChainBoard game={game} onPlay={play} selected={selected} onSelect={select} />
 *       <p>You have {game.score} points. {best && `The best line found has ${best.score}.`}</p>
 *       <button onClick={() => findBest(1000)}>Search for a second</button>
 *     </>
 *   );
 * }
 * ```
 */
export const useBigChain: (props?: UseBigChainProps) => ChainController = defineHook(chainHook);
