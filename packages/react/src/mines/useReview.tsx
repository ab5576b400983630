import type { MinesGame } from '@lights/core/mines';
import { useMemo, useState, type ReactNode } from 'react';
import { CHART } from '../frame/icons';
import type { Action } from '../frame/types';
import type { AllLabels } from '../labels/common';
import type { Words } from '../labels/phrase';
import { loadPart } from '../base/part';
import { useAnswer } from '../solving/useAnswer';
import type { GridOwnProps } from './Grid';
import type { MinesLabelSet } from './labels';
import { toPlayed } from './played';
import type { ShownStep } from './review/step';
import { judgeLast } from './solver';
import type { MinesController } from './useMinesweeper';

type Part = typeof import('./review/Review');

const loadReview = (): Promise<Part> => import('./review/Review');

interface Reviewing {
  readonly action: Action;
  /** What kind of move lost the game. */
  readonly whyLost?: string | undefined;
  readonly controls?: ReactNode;
  readonly message?: string | undefined;
  readonly board?: (GridOwnProps & { readonly game: MinesGame }) | undefined;
}

/** The look back at a game that has ended. It only reads the game. */
export function useReview(
  controller: MinesController,
  labels: Words<AllLabels<MinesLabelSet>>,
  isWanted: boolean,
): Reviewing {
  const { game, start } = controller;
  const moves = isWanted && controller.result?.moveCount ? controller.moves : undefined;
  const played = useMemo(() => moves && toPlayed(start, moves, game), [start, moves, game]);
  const { answer: fatal } = useAnswer(game.lost && played, judgeLast);

  const [openFor, setOpenFor] = useState<MinesGame>();
  if (openFor && openFor !== game) setOpenFor(undefined);
  const [shown, setShown] = useState<ShownStep>();
  const { answer: part, error, retry } = useAnswer(openFor && loadReview, loadPart<Part>);
  const controls = part && played && (
    <part.Review
      played={played}
      lost={game.lost}
      source={labels.source}
      common={labels}
      onShow={setShown}
      onClose={() => setOpenFor(undefined)}
    />
  );

  return {
    action: {
      name: 'review',
      label: labels.review,
      icon: CHART,
      priority: played ? 'main' : 'rare',
      once: true,
      disabled: !played,
      onClick: error ? retry : () => setOpenFor(game),
    },
    whyLost: fatal?.risk ? labels.whyLost(fatal) : undefined,
    controls,
    ...(controls && shown),
    ...(error && { message: labels.loadFailed }),
  };
}
