import { play, statesOf, type Puzzle, type Solution, type Solved } from '@lights/core';
import { solveToggle, useAnswer } from '@lights/react';
import { useMemo, useState } from 'react';
import { presses } from '../ui/words';
import type { Marks } from './EditorBoard';
import { proofMarks, solutionMarks } from './marks';
import { findSuspects } from './suspects';

export interface Solving {
  readonly answer?: Solution;
  readonly headline: string;
  /** While stepping through: how many presses are made, and the board after them. */
  readonly step?: number;
  readonly stepped?: Puzzle;
  readonly setStep: (step: number | undefined) => void;
  /** Which part of a proof is shown. */
  readonly part: number;
  readonly setPart: (part: number) => void;
  readonly marks: Marks;
}

function headlineOf(answer: Solution): string {
  if (answer.solvable === null) return 'No solution was found in time';
  if (!answer.solvable) return 'This board cannot be solved';
  const { moves, optimal } = answer;
  if (!moves.length) return 'This board is at its goal';
  return optimal
    ? `Shortest solution: ${presses(moves.length)}`
    : `${presses(moves.length)}, not proven the fewest`;
}

interface Place {
  readonly puzzle: Puzzle;
  readonly step?: number;
  readonly stepped?: Puzzle;
  readonly part?: number;
}

/** Solves in the worker. An edit drops the old answer, and the player's place in it. */
export function useSolution(puzzle: Puzzle): Solving {
  const { answer, error } = useAnswer<Puzzle, Solution, Solved>(puzzle, solveToggle);
  const mystery = useMemo(() => answer?.solvable === false && { puzzle, answer }, [puzzle, answer]);
  const suspects = useAnswer(mystery, findSuspects).answer ?? [];
  const [place, setPlace] = useState<Place>();
  const { step, stepped, part = 0 } = place?.puzzle === puzzle ? place : {};

  function setStep(next: number | undefined): void {
    if (next === undefined || !answer?.solvable) return setPlace(undefined);
    const [from, board] =
      stepped && step !== undefined && step < next ? [step, stepped] : [0, puzzle];
    setPlace({
      puzzle,
      step: next,
      stepped: answer.moves.slice(from, next).reduce((at, cell) => play(at, cell), board),
    });
  }

  return {
    answer,
    headline: answer
      ? headlineOf(answer)
      : error
        ? `The solver failed: ${error.message}`
        : 'Solving…',
    step,
    stepped,
    setStep,
    part,
    setPart: (next) => setPlace({ puzzle, part: next }),
    marks: answer?.solvable
      ? solutionMarks(answer.moves.slice(step), step !== undefined || puzzle.litOnly)
      : answer?.solvable === false
        ? proofMarks(answer, part, statesOf(puzzle, 0), suspects)
        : [],
  };
}
