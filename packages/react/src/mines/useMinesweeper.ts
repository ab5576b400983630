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
  /** The mines less the flags, which is below 0 with too many flags. It is 0 after a win. */
  readonly minesLeft: number;
  /**
   * The fewest clicks that clear the board, and how many of them were made. It comes only once the
   * game has ended, since before that it would tell of hidden cells.
   */
  readonly threeBV?: ThreeBV | undefined;
  /**
   * The exact chance of a mine for every cell. It is there while chances are shown, once the mines
   * are laid and the count is done.
   */
  readonly chances?: readonly number[] | undefined;
  /** Whether `chances` are on their way. */
  readonly counting: boolean;
  /** Why there are no `chances`, as when the position is too tangled. */
  readonly chancesError?: Error | undefined;
  /** Whether chances are being counted after each move. */
  readonly chancesShown: boolean;
  /**
   * Turns the counting of `chances` on or off, until the game starts again. To see them once a cell
   * is open counts as help.
   */
  readonly showChances: (shown: boolean) => void;
  /** Whether the first click found no board without guesses. */
  readonly dealFailed: boolean;
}

/**
 * What {@link useMinesweeper} returns: all that every hook does, the counter and the chances.
 * @interface
 */
export type MinesController = Omit<Common, keyof Extras> & Extras;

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

/**
 * What {@link useMinesweeper} takes: the game's options, and the props that every hook has.
 * @interface
 */
export type UseMinesweeperProps = MinesOptions & GameProps<MinesGame, MinesMove, MinesOptions>;

export const minesHook: HookDefinition<MinesGame, MinesMove, MinesOptions, MinesHint, Extras> = {
  rules,
  findHint,
  playSlowly,
  useExtras,
};

/**
 * Holds a game of Minesweeper and draws nothing. It gives the state, its history, the mine counter,
 * hints and chances.
 *
 * With `noGuess`, the first reveal can be slow. It is then made in a worker, in `load` too, with
 * the same result as the engine's `play`. Meanwhile `dealing` is true, the board takes no clicks,
 * moves given to `play` wait their turn, and `newGame` cancels. The save keeps the outcome, so a
 * reload does not deal again.
 *
 * The worker deals boards of more than 1,000 cells or 25% mines. It also deals narrow ones, with a
 * side of 5 or less, if they have over 80 cells or a short try finds no deal.
 *
 * To keep boards that were given, not dealt, out of a table of records, check that `start.layout`
 * is `null`.
 *
 * @example
 * ```tsx
 * import { MinesBoard, useMinesweeper } from '@lights/react';
 * import '@lights/react/styles.css';
 *
 * export function WithChances() {
 *   const { game, play, minesLeft, chances, showChances } = useMinesweeper({ level: 'beginner' });
 *   return (
 *     <>
 *       <p>{minesLeft} mines are left.</p>
 *       <MinesBoard game={game} onPlay={play} chances={chances} />
 *       <button onClick={() => showChances(true)}>Show the chances</button>
 *     </>
 *   );
 * }
 * ```
 */
export const useMinesweeper: (props?: UseMinesweeperProps) => MinesController =
  defineHook(minesHook);
