import {
  FLAGGED,
  isLightsError,
  rules,
  threeBV,
  type MinesGame,
  type MinesHint,
  type MinesMove,
  type MinesOptions,
  type ThreeBV,
} from '@lights/core/mines';
import { useCallback, useMemo, useState } from 'react';
import type { Controller } from '@lights/core/internal';
import { defineHook } from '../game/defineHook';
import type { GameProps, HookDefinition } from '../game/types';
import { useAid, useHelpMark } from '../game/useAid';
import { useLatest } from '../base/useLatest';
import { useAnswer } from '../solving/useAnswer';
import { findChances, findHint, playSlowly } from './solver';

type Common = Controller<MinesGame, MinesMove, MinesOptions, MinesHint>;

interface Extras extends Pick<Common, 'play'> {
  /** The mines less the flags. */
  readonly minesLeft: number;
  /** Only once the game has ended: before that, it would tell of hidden cells. */
  readonly threeBV?: ThreeBV | undefined;
  /** The exact chance of a mine for every cell, while chances are shown and once they are counted. */
  readonly chances?: readonly number[] | undefined;
  /** True while `chances` are on their way. */
  readonly counting: boolean;
  /** Why there are no `chances`, as when the position is too tangled. */
  readonly chancesError?: Error | undefined;
  readonly chancesShown: boolean;
  /** Keeps `chances` right until the game starts again. Once a cell is open, it counts as help. */
  readonly showChances: (shown: boolean) => void;
  /** True after a first click for which no board without guesses was found. */
  readonly dealFailed: boolean;
}

/** What `useMinesweeper` returns. @interface */
export type MinesController = Common & Extras;

const isImpossible = (error: unknown): boolean =>
  isLightsError(error) && error.code === 'impossible';

function useExtras(controller: Common): Extras {
  const { game, status, play, dealError } = controller;
  const playing = status === 'playing';
  const [chancesShown, showChances] = useAid(controller);
  const count = useAnswer(chancesShown && playing && !!game.layout && game, findChances);
  useHelpMark(controller, !!count.answer && !!rules.hasBegun?.(game));
  const [failedFor, setFailedFor] = useState<MinesGame>();
  const latestGame = useLatest(game);

  return {
    play: useCallback(
      (move) => {
        try {
          play(move);
        } catch (error) {
          if (!isImpossible(error)) throw error;
          setFailedFor(latestGame());
        }
      },
      [play, latestGame],
    ),
    minesLeft:
      status === 'won' ? 0 : game.mines - game.cells.filter((shown) => shown === FLAGGED).length,
    threeBV: useMemo(() => (playing ? undefined : threeBV(game)), [playing, game]),
    chances: count.answer,
    counting: count.thinking,
    chancesError: count.error,
    chancesShown,
    showChances,
    dealFailed: failedFor === game || isImpossible(dealError),
  };
}

/** What {@link useMinesweeper} takes. @interface */
export type UseMinesweeperProps = MinesOptions & GameProps<MinesGame, MinesMove, MinesOptions>;

export const minesHook: HookDefinition<MinesGame, MinesMove, MinesOptions, MinesHint, Extras> = {
  rules,
  findHint,
  playSlowly,
  useExtras,
};

/** Minesweeper with no interface: state, history, the counter, hints and chances. */
export const useMinesweeper: (props?: UseMinesweeperProps) => MinesController =
  defineHook(minesHook);
