import { checkSize } from '@lights/core';
import {
  chainAt,
  play,
  rules,
  type ChainGame,
  type ChainHint,
  type ChainOptions,
  type XmlGame,
} from '@lights/core/chain';
import { useState } from 'react';
import { MAX_CELLS_ON_SCREEN } from '../board/Board';
import type { Binding, Controller, GameProps } from '../game/types';
import { useGame } from '../useGame';
import { useSolver, type Solving } from './useSolver';

export interface UseBigChainProps extends ChainOptions, GameProps<ChainGame, number> {}

export interface ChainController
  extends Controller<ChainGame, number, ChainOptions, ChainHint>, Solving {
  /** A cell of the selected chain. After an undo, that is the chain that came back. */
  readonly selected?: number;
  /** Selects the chain at `cell`. Any other cell, or none, clears the selection. */
  readonly select: (cell?: number) => void;
  /** The game, its selection and the game before the last removal: what `toXml` takes. */
  readonly snapshot: () => XmlGame;
  /** Loads what `fromXml` gives. A board too large to show throws, and the game stays. */
  readonly open: (file: XmlGame) => void;
}

export const binding: Binding<ChainGame, number, ChainOptions> = {
  rules,
  optionNames: ['rows', 'cols', 'colorCount', 'scoring', 'clearable', 'cells', 'score', 'seed'],
  optionsOf: (game) => ({ ...game, cells: undefined, score: 0 }),
};

/** Big Chain with no interface: state, history, selection, hints and the score to beat. */
export function useBigChain(props: UseBigChainProps = {}): ChainController {
  const controller = useGame(binding, props);
  const { game, start, moves, last } = controller;

  // A choice holds until the next change. That of a file waits for the file's own game.
  const [choice, setChoice] = useState<{ cell?: number; at: object; file?: boolean }>();
  const moment = last ?? game;
  const holds = choice?.file
    ? choice.at === start && last?.cause === 'load'
    : choice?.at === moment;
  const selected = holds ? choice?.cell : last?.cause === 'undo' ? last.move : undefined;

  return {
    ...controller,
    ...useSolver(controller),
    selected,
    select: (cell) =>
      setChoice({
        at: moment,
        cell: cell !== undefined && chainAt(game, cell).length ? cell : undefined,
      }),
    snapshot: () => ({
      game,
      selected,
      before: moves.length ? moves.slice(0, -1).reduce(play, start) : undefined,
      move: moves.at(-1),
    }),
    open({ game, selected, before, move }) {
      checkSize(game.rows, game.cols, MAX_CELLS_ON_SCREEN);
      const [at, played] = before && move !== undefined ? [before, [move]] : [game, []];
      controller.load(at, played);
      setChoice({ at, cell: selected, file: true });
    },
  };
}
