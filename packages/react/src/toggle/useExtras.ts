import type { Puzzle, Solution, ToggleHint, ToggleOptions } from '@lights/core';
import type { Controller } from '../game/types';
import { useAid } from '../game/useAid';
import { useAnswer } from '../solving/useAnswer';
import { findPar, findSolution, knownSolution } from './solutions';

type Common = Controller<Puzzle, number, ToggleOptions, ToggleHint>;

interface Extras extends Pick<Common, 'thinking' | 'hintError'> {
  /** The fewest presses found for `start`. It comes a moment after the deal. */
  readonly par?: number | undefined;
  /** Whether nothing beats `par`. */
  readonly parIsProven: boolean;
  /** The answer for `game`, while a hint is requested or the solution is shown. */
  readonly solution?: Solution | undefined;
  readonly solutionShown: boolean;
  /** Keeps `solution` right as play goes on, until another board is dealt. */
  readonly showSolution: (shown: boolean) => void;
}

/** What `useTogglePuzzle` returns. @interface */
export type ToggleController = Common & Extras;

export function useExtras(controller: Common): Extras {
  const { game, start, ready, hintRequested } = controller;
  const playing = controller.status === 'playing';
  const [solutionShown, showSolution] = useAid(controller, playing);
  const { progress, answer: first = progress } = useAnswer(ready && start, findPar);
  const known = knownSolution(game, controller.last);
  const search = useAnswer(solutionShown && playing && !known && game, findSolution);
  return {
    par: first?.solvable ? first.moves.length : undefined,
    parIsProven: !!first?.solvable && first.optimal,
    solution: (hintRequested || solutionShown) && playing ? (known ?? search.answer) : undefined,
    solutionShown,
    showSolution,
    hintError: controller.hintError ?? search.error,
    thinking: controller.thinking || search.thinking,
  };
}
