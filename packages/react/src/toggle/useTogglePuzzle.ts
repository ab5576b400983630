import {
  rules,
  type Puzzle,
  type Solution,
  type ToggleHint,
  type ToggleOptions,
} from '@lights/core';
import { useState } from 'react';
import type { Binding, Controller, GameProps } from '../game/types';
import { useHandle } from '../game/useHandle';
import { useAnswer } from '../solving/useAnswer';
import { useGame } from '../useGame';
import { deal, loadCoach, useCoach } from './useCoach';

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
  rules: { ...rules, create: deal },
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

function whenDealable({ par }: ToggleOptions, act: () => void): void {
  if (par === undefined) act();
  else void loadCoach().then(act);
}

/** The toggle puzzle with no interface: state, history, par, hints and the solution. */
export function useTogglePuzzle(props: UseTogglePuzzleProps = {}): ToggleController {
  const [coach, loadError] = useCoach();
  const controller = useGame(binding, props, !coach && props.par !== undefined);
  const { game, start, ready, hintRequested } = controller;
  const [shownFor, setShownFor] = useState<Puzzle>();
  const solutionShown = shownFor === start;
  const wanted = (hintRequested || solutionShown) && controller.status === 'playing';

  const { progress, answer: first = progress } = useAnswer(ready && start, coach?.findSolution);
  const known = coach?.knownSolution(game, controller.last);
  const search = useAnswer(wanted && !known && game, coach?.findSolution);
  const solution = wanted ? (known ?? search.answer) : undefined;

  return useHandle(props, {
    ...controller,
    // Before the coach has loaded, a deal by par has to wait for it.
    ...(!coach && {
      newGame: () => whenDealable(controller.options, controller.newGame),
      newGameWith: (options) => whenDealable(options, () => controller.newGameWith(options)),
    }),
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
    hintError: wanted || !ready ? (loadError ?? search.error) : undefined,
    thinking: wanted && !solution && !loadError && !search.error,
  });
}
