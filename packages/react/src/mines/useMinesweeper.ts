import {
  FLAGGED,
  rules,
  threeBV,
  type LightsError,
  type MinesGame,
  type MinesHint,
  type MinesMove,
  type MinesOptions,
  type ThreeBV,
} from '@lights/core/mines';
import { useCallback, useMemo, useState } from 'react';
import type { Binding, Controller, GameProps } from '../game/types';
import { useHandle } from '../game/useHandle';
import { useAnswer, type Ask } from '../solving/useAnswer';
import { useGame } from '../useGame';

export interface UseMinesweeperProps extends MinesOptions, GameProps<MinesGame, MinesMove> {}

export interface MinesController extends Controller<MinesGame, MinesMove, MinesOptions, MinesHint> {
  /** The mines less the flags. */
  readonly minesLeft: number;
  /** Only once the game has ended: before that, it would tell of hidden cells. */
  readonly threeBV?: ThreeBV;
  /** The exact chance of a mine for every cell, while chances are shown and once they are counted. */
  readonly chances?: readonly number[];
  /** True while `chances` are on their way. */
  readonly counting: boolean;
  /** Why there are no `chances`, as when the position is too tangled. */
  readonly chancesError?: Error;
  readonly chancesShown: boolean;
  /** Keeps `chances` right as play goes on, until the game starts again. It counts as help. */
  readonly showChances: (shown: boolean) => void;
  /** True after a first click for which no board without guesses was found. */
  readonly dealFailed: boolean;
}

const loadAnswers = (): Promise<typeof import('./answers')> => import('./answers');

const findChances: Ask<MinesGame, number[]> = async (game, options) =>
  (await loadAnswers()).findChances(game, options);

export const binding: Binding<MinesGame, MinesMove, MinesOptions, MinesHint> = {
  rules,
  optionNames: ['level', 'rows', 'cols', 'mines', 'noGuess', 'firstClick', 'layout', 'seed'],
  optionsOf: ({ rows, cols, mines, noGuess, firstClick }) => ({
    rows,
    cols,
    mines,
    noGuess,
    firstClick,
  }),
  boardOption: 'layout',
  findHint: async (game, options) => (await loadAnswers()).findHint(game, options),
};

/** Minesweeper with no interface: state, history, the counter, hints and chances. */
export function useMinesweeper(props: UseMinesweeperProps = {}): MinesController {
  const controller = useGame(binding, props);
  const { game, start, status, play } = controller;
  const playing = status === 'playing';
  const [shownFor, setShownFor] = useState<MinesGame>();
  // `play` stays the same from game to game, so it sets `true`, and the render fills in the game.
  const [failedFor, setFailedFor] = useState<MinesGame | true>();
  if (failedFor === true) setFailedFor(start);
  const chancesShown = shownFor === start;
  const count = useAnswer(chancesShown && playing && !!game.layout && game, findChances);

  return useHandle(props, {
    ...controller,
    play: useCallback(
      (move) => {
        try {
          play(move);
        } catch (error) {
          if ((error as LightsError).code !== 'impossible') throw error;
          setFailedFor(true);
        }
      },
      [play],
    ),
    minesLeft:
      status === 'won' ? 0 : game.mines - game.cells.filter((shown) => shown === FLAGGED).length,
    threeBV: useMemo(() => (playing ? undefined : threeBV(game)), [playing, game]),
    chances: count.answer,
    counting: count.thinking,
    chancesError: count.error,
    chancesShown,
    showChances(shown) {
      setShownFor(shown ? start : undefined);
      if (shown) controller.markHelped();
    },
    dealFailed: failedFor === start && !game.layout,
  });
}
