import { chainScore } from '@lights/core/chain';
import { positionOf } from '../board/position';
import type { News } from '../board/status';
import type { AllLabels } from '../labels/common';
import type { Words } from '../labels/phrase';
import type { ChainLabelSet } from './labels';
import type { ChainController } from './useBigChain';
import { chainOf, type MarkProps } from './useChainGrid';

type ChainWords = Words<AllLabels<ChainLabelSet>>;

function messageOf(controller: ChainController, labels: ChainWords): string | undefined {
  const { game, hint } = controller;
  const chain = chainOf(game, controller.selected);
  const { length } = chain;
  if (controller.replay) return labels.replaying;
  // A hint is told until its own chain is selected.
  if (length && (!hint || chain.includes(hint.move))) {
    return labels.selected(length, chainScore(game.scoring, length));
  }
  if (hint) {
    const position = positionOf(labels.position, game.cols, hint.move);
    return labels.hinted(position, hint.score, hint.optimal);
  }
  if (controller.status !== 'playing') {
    return labels.ended(game.score, game.cells.filter(Boolean).length);
  }
  return controller.searching ? labels.thinking : controller.searchError && labels.hintFailed;
}

export function newsOf(controller: ChainController, labels: ChainWords): News<string> {
  return {
    announcement: labels.removed(controller.game.score),
    message: messageOf(controller, labels),
  };
}

/** The selection and the hint, or a replay's game and its selection. */
export function marksOf({ replay, selected, select, hint }: ChainController): MarkProps {
  const played = { selected, onSelect: select, hint: hint?.move };
  const replayed = replay && { selected: undefined, ...replay, onPlay: undefined };
  return replayed ?? played;
}
