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
  /** The fewest presses found for `start`. Unless it was dealt at a `par`, it comes a moment later. */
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
/** What {@link useTogglePuzzle} takes. @interface */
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

/** The toggle puzzle with no interface: state, history, par, hints and the solution. */
export const useTogglePuzzle: (props?: UseTogglePuzzleProps) => ToggleController =
  defineHook(toggleHook);
