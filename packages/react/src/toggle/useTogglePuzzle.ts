import { dealerAtHand } from '#host';
import type { Puzzle, Solution, ToggleHint, ToggleOptions } from '@lights/core';
import { needsDealer, rulesWith, type Controller } from '@lights/core/internal';
import { partOf } from '../base/part';
import { defineHook } from '../game/defineHook';
import type { GameProps, HookDefinition } from '../game/types';
import { useAid, useHelpMark } from '../game/useAid';
import { useAnswer } from '../solving/useAnswer';
import { findHint, findPar, findSolution, knownSolution } from './solutions';
import { dealSlowly } from './solver';

type Common = Controller<Puzzle, number, ToggleOptions, ToggleHint>;

interface Extras extends Pick<Common, 'thinking' | 'hintError'> {
  /**
   * The fewest presses found for the starting board. Unless that was dealt at a `par`, it comes a
   * moment after the deal.
   */
  readonly par?: number | undefined;
  /** Whether it is proven that no solution is shorter than `par`. */
  readonly parIsProven: boolean;
  /**
   * The solver's answer for the board as it stands, while a hint is requested or the solution is
   * shown.
   */
  readonly solution?: Solution | undefined;
  /** Whether `showSolution(true)` is in force. */
  readonly solutionShown: boolean;
  /**
   * With `true`, finds `solution` and keeps it right as play goes on, until another board is dealt.
   * That counts as help.
   */
  readonly showSolution: (shown: boolean) => void;
}

/** What {@link useTogglePuzzle} returns: the game, its history and the actions on it. @interface */
export type ToggleController = Omit<Common, keyof Extras> & Extras;
/**
 * What {@link useTogglePuzzle} takes: the puzzle's options, and the props of every game. @interface
 */
export type UseTogglePuzzleProps = ToggleOptions & GameProps<Puzzle, number, ToggleOptions>;

function useExtras(controller: Common): Extras {
  const { game, start, ready, thinking, hintError } = controller;
  const playing = controller.status === 'playing';
  const [solutionShown, showSolution] = useAid(controller);
  const dealtPar = controller.dealtBy?.par;
  const { progress, answer: first = progress } = useAnswer(ready && !dealtPar && start, findPar);
  const known = knownSolution(game, controller.last);
  const isWanted = solutionShown && playing && ready;
  const search = useAnswer(isWanted && !known && game, findSolution);
  const isHinted = controller.hintRequested && !thinking && !hintError;
  const solution = isWanted || (isHinted && playing) ? (known ?? search.answer) : undefined;
  useHelpMark(controller, isWanted && !!solution);
  return {
    par: dealtPar ?? (first?.solvable ? first.moves.length : undefined),
    parIsProven: !!dealtPar || (!!first?.solvable && first.optimal),
    solution,
    solutionShown,
    showSolution,
    hintError: hintError ?? search.error,
    thinking: thinking || search.thinking,
  };
}

const dealer = partOf(() => import('./dealer'), dealerAtHand);

export const toggleHook: HookDefinition<Puzzle, number, ToggleOptions, ToggleHint, Extras> = {
  rules: rulesWith(() => dealer.module?.dealer),
  dealerFor: (options) => (needsDealer(options) ? dealer : undefined),
  findHint,
  dealSlowly,
  useExtras,
};

/**
 * Plays a toggle puzzle and draws nothing. It gives the state, the history, the par, hints and the
 * solution. Draw it with {@link ToggleBoard}, or with your own markup and {@link useToggleBoard}.
 *
 * @example
 * ```tsx
 * import { ToggleBoard, useTogglePuzzle } from '@lights/react';
 * import '@lights/react/styles.css';
 *
 * export function Puzzle() {
 *   const { game, ready, play, hint, requestHint } = useTogglePuzzle({ preset: 'classic' });
 *   if (!ready) return null;
 *   return (
 *     <>
 *       <ToggleBoard game={game} onPlay={play} hint={hint?.move} />
 *       <button onClick={requestHint}>Hint</button>
 *     </>
 *   );
 * }
 * ```
 */
export const useTogglePuzzle: (props?: UseTogglePuzzleProps) => ToggleController =
  defineHook(toggleHook);
