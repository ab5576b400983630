import { positionOf } from '../board/position';
import type { News } from '../board/status';
import type { AllLabels } from '../labels/common';
import type { Words } from '../labels/phrase';
import type { TilesLabelSet } from './labels';
import type { TilesController } from './useNumberTiles';
import type { MarkProps } from './useTilesGrid';

export function newsOf(
  { game, hint, placed, status }: TilesController,
  labels: Words<AllLabels<TilesLabelSet>>,
): News<string> {
  const { size, queue, score } = game;
  const advice = hint && labels.hinted(positionOf(labels.position, size, hint.move), hint.reason);
  return {
    announcement: placed && labels.placed(labels.becomes(placed), score, queue),
    message: status === 'playing' ? advice : labels.over(score),
  };
}

/** The hint and the last move, for the board. */
export const marksOf = ({ placed, hint }: TilesController): MarkProps => ({
  placed,
  hint: hint?.move,
});
