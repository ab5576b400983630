import type { Solution } from '@lights/core';
import { useAnswer } from '@lights/react';
import { useState } from 'react';
import { presses } from '../../ui/words';
import type { Sheet } from '../../editor/sheet';
import { findPlan } from './plan';

export interface Planning {
  readonly answer: Solution | undefined;
  readonly headline: string;
  /** Where the solver failed: asks again. */
  readonly retry: (() => void) | undefined;
}

export function headlineOf(answer: Solution): string {
  if (answer.solvable === null) return 'No solution was found in time';
  if (!answer.solvable) return 'This board cannot be solved';
  const { moves, optimal } = answer;
  if (!moves.length) return 'This board is at its goal';
  return optimal
    ? `Shortest solution: ${presses(moves.length)}`
    : `${presses(moves.length)}, not proven the fewest`;
}

/** Solves in the worker, once for each puzzle: ticking a step does not ask again. */
export function usePlan(sheet: Sheet): Planning {
  const [asked, setAsked] = useState(sheet);
  const question = asked.puzzle === sheet.puzzle ? asked : sheet;
  if (question !== asked) setAsked(question);
  const { answer, error, retry } = useAnswer(question, findPlan);
  const waiting = error ? `The solver failed: ${error.message}` : 'Solving…';
  return { answer, headline: answer ? headlineOf(answer) : waiting, retry: error && retry };
}
