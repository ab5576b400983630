import { range } from '@lights/core/internal';
import {
  chainAt,
  create,
  play,
  type ChainGame,
  type ChainSolution,
  type Scoring,
} from '@lights/core/chain';
import { solveChain, useAnswer, type TaskOptions } from '@lights/react';
import { useMemo, type ReactElement } from 'react';
import { attempt, problemOf, type Attempt } from '../../ui/attempt';
import type { Account } from '../../ui/WhatWasRead';
import { count, placeOf } from '../../ui/words';
import { accountOf } from '../doubts';
import { PictureDialog } from '../PictureDialog';
import type { Sketch } from '../sketch';
import type { Advice, Answer, Face, Sitting } from '../types';
import type { Brushes } from '../useCorrecting';
import { useSketch } from '../useSketch';
import { inOwnColors } from './chainColors';

export interface ChainSubject {
  readonly kind: 'chain';
  readonly scoring: Scoring;
  readonly onBoard: (game: ChainGame, account: Partial<Account>) => void;
}

const SEARCH_MS = 2000;
const REMOVE: Advice = { kind: 'remove', text: '✕', name: 'remove first' };

const search = (game: ChainGame, options: TaskOptions<ChainSolution>): Promise<ChainSolution> =>
  solveChain(game, { ...options, timeMs: SEARCH_MS });

const faceOf = (color: number): Face =>
  color ? { sign: `${color}`, name: `colour ${color}` } : { sign: '', name: 'gap' };

/** The colours that were read, and one more. */
function brushesFor(cells: readonly number[]): Brushes {
  const colors = range(Math.max(0, ...cells) + 2);
  return {
    options: colors.map((color) => [color, color ? `${color}` : 'Gap']),
    ofKey: ({ key, ctrlKey, metaKey }) =>
      ctrlKey || metaKey ? undefined : colors.find((color) => `${color}` === key),
  };
}

function gameOf(picture: HTMLCanvasElement, sketch: Sketch, scoring: Scoring): Attempt<ChainGame> {
  const { rows, cols, cells } = sketch;
  const afloat = cells.findIndex((color, cell) => color > 0 && cells[cell + cols] === 0);
  if (afloat >= 0) return { problem: `The dot at ${placeOf(afloat, cols)} has a gap under it.` };
  return attempt(() => create({ rows, cols, cells: inOwnColors(picture, sketch), scoring }));
}

function answerOf(game: ChainGame, { moves, score }: ChainSolution, isFinal: boolean): Answer {
  if (!moves.length) return { headline: 'No chain is left' };
  const chain = chainAt(game, moves[0]);
  const left = moves.reduce(play, game).cells.filter(Boolean).length;
  const end = left ? `leaves ${count(left, 'dot')}` : 'clears the board';
  const points = score.toLocaleString('en');
  return {
    headline: `Remove the marked chain of ${chain.length}`,
    detail: `The best line ${isFinal ? 'found' : 'so far'} scores ${points} and ${end}.`,
    advice: new Map(chain.map((cell) => [cell, REMOVE])),
    first: moves[0],
  };
}

export function ChainPicture(props: ChainSubject & { readonly sitting: Sitting }): ReactElement {
  const { sitting, scoring, onBoard } = props;
  const { picture } = sitting;
  const sketching = useSketch(picture, 'chain');
  const { sketch } = sketching;
  const board = useMemo(
    () => sketch && gameOf(picture, sketch, scoring),
    [picture, sketch, scoring],
  );
  const game = board?.value;
  const { answer: best, progress, error } = useAnswer(game, search);
  const line = best ?? progress;
  const answer = useMemo(() => game && line && answerOf(game, line, !!best), [game, line, best]);
  const problem = board?.problem ?? (error && problemOf(error));

  return (
    <PictureDialog
      sitting={sitting}
      sketching={sketching}
      answer={answer ?? { headline: problem ? 'No answer yet' : 'Searching…', detail: problem }}
      faceOf={faceOf}
      brushes={brushesFor(sketch?.cells ?? [])}
      onUse={sketch && game && (() => onBoard(game, accountOf(sketch)))}
    />
  );
}
