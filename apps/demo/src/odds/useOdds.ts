import { HIDDEN, type MinesHint, type MinesView } from '@lights/core/mines';
import { explainMines, solveMines, toPercent, useAnswer } from '@lights/react';
import { useMemo } from 'react';
import { problemOf } from '../ui/attempt';
import { capital, count, placeOf } from '../ui/words';

export interface Odds {
  readonly chances?: number[] | undefined;
  readonly hint?: MinesHint | undefined;
  readonly headline: string;
  readonly detail?: string | undefined;
}

function adviceOf({ move, risk }: MinesHint, cols: number): string {
  const place = placeOf(move.cell, cols);
  if (risk === 0) return `${capital(place)} is safe`;
  return `Best guess: ${place}${risk ? `, ${toPercent(risk)}% risk` : ''}`;
}

function certaintiesOf({ cells }: MinesView, chances: readonly number[]): string {
  const hidden = chances.filter((_, cell) => cells[cell] === HIDDEN);
  const at = (certain: number): number => hidden.filter((chance) => chance === certain).length;
  return `For certain: ${count(at(0), 'safe cell')} and ${count(at(1), 'mine')}.`;
}

/** A position's chances and its best move, from the worker, and both in words. */
export function useOdds(view: MinesView | undefined): Odds {
  const { answer: chances, error } = useAnswer<MinesView, number[], never>(view, solveMines);
  const cleared = chances?.every((chance, cell) => chance === 1 || view?.cells[cell] !== HIDDEN);
  const hint = useAnswer<MinesView, MinesHint, never>(
    cleared === false && view,
    explainMines,
  ).answer;
  return useMemo(() => {
    if (error) return { headline: 'No odds for this position', detail: problemOf(error) };
    if (!view || !chances) return { headline: 'Counting…' };
    const waiting = cleared ? 'Every safe cell is open' : 'Counting…';
    const headline = hint ? adviceOf(hint, view.cols) : waiting;
    return { chances, hint, headline, detail: certaintiesOf(view, chances) };
  }, [view, chances, error, cleared, hint]);
}
