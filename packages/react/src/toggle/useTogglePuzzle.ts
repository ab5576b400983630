import {
  rules,
  type Puzzle,
  type Solution,
  type ToggleHint,
  type ToggleOptions,
} from '@lights/core';
import { useState } from 'react';
import type { Binding, Controller, GameProps } from '../game/types';
import { useAnswer } from '../solving/useAnswer';
import { useGame } from '../useGame';
import { findSolution, knownSolution } from './solutions';

export interface UseTogglePuzzleProps extends ToggleOptions, GameProps<Puzzle, number> {}

export interface ToggleController extends Controller<Puzzle, number, ToggleOptions, ToggleHint> {
  /** The fewest presses found for `start`. It comes a moment after the deal. */
  readonly par?: number;
  /** Whether nothing beats `par`. */
  readonly parIsProven: boolean;
  /** The answer for `game`, while a hint is requested or the solution is shown. */
  readonly solution?: Solution;
  readonly solutionShown: boolean;
  /** Keeps `solution` right as play goes on, until another board is dealt. */
  readonly showSolution: (shown: boolean) => void;
}

export const binding: Binding<Puzzle, number, ToggleOptions> = {
  rules,
  optionNames: [
    'preset',
    'rows',
    'cols',
    'states',
    'pattern',
    'wrap',
    'holes',
    'effects',
    'litOnly',
    'goal',
    'cells',
    'seed',
    'par',
  ],
  optionsOf: (puzzle) => ({ ...puzzle, cells: undefined }),
};

/** The toggle puzzle with no interface: state, history, par, hints and the solution. */
export function useTogglePuzzle(props: UseTogglePuzzleProps = {}): ToggleController {
  const controller = useGame(binding, props);
  const { game, start, ready, hintRequested } = controller;
  const [shownFor, setShownFor] = useState<Puzzle>();
  const solutionShown = shownFor === start;
  const wanted = (hintRequested || solutionShown) && controller.status === 'playing';

  const first = useAnswer(ready && start, findSolution).answer;
  const known = knownSolution(game, controller.last);
  const search = useAnswer(wanted && !known && game, findSolution);
  const solution = wanted ? (known ?? search.answer) : undefined;

  return {
    ...controller,
    par: first?.solvable ? first.moves.length : undefined,
    parIsProven: !!first?.solvable && first.optimal,
    solution,
    solutionShown,
    showSolution(shown) {
      setShownFor(shown ? start : undefined);
      if (shown) controller.markHelped();
    },
    hint:
      hintRequested && solution?.solvable
        ? { move: solution.moves[0], remaining: solution.moves.length, optimal: solution.optimal }
        : undefined,
    hintError: search.error,
    thinking: search.thinking,
  };
}
