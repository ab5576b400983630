import { chainScore, type ChainGame } from '@lights/core/chain';
import { positionOf } from '../board/position';
import { hintAction } from '../frame/actions';
import { PLAY, STOP, TROPHY } from '../frame/icons';
import type { View, ViewContext } from '../game/definition';
import { chainOf, type GridOwnProps } from './Grid';
import type { ChainLabelSet } from './labels';
import type { ChainController } from './useExtras';

export type ViewProps = Pick<GridOwnProps, 'renderCell'>;

type Context = ViewContext<ViewProps, ChainLabelSet>;

function messageOf(controller: ChainController, labels: Context['labels']): string | undefined {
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

export function useView(
  controller: ChainController,
  { labels, props, shows }: Context,
): View<ChainGame, GridOwnProps> {
  const { best, searching, replay } = controller;
  const { game, selected } = replay ?? controller;
  return {
    stats: [
      { name: 'score', label: labels.score, value: game.score },
      { name: 'best', label: labels.toBeat, value: best?.score ?? '–' },
    ],
    actions: [
      hintAction(controller, labels),
      {
        name: 'best',
        label: searching ? labels.stop : labels.findBest,
        icon: searching ? STOP : TROPHY,
        onClick: () => (searching ? controller.cancelSearch() : controller.findBest()),
      },
      {
        name: 'replay',
        label: labels.replay,
        icon: PLAY,
        // While it runs, the button that stops it stays out of the menu.
        priority: replay ? 'main' : 'usual',
        onClick: () => controller.showReplay(!replay),
        pressed: !!replay,
        disabled: !best,
      },
    ],
    announcement: labels.removed(controller.game.score),
    // To be left with dots is the usual end, and no loss.
    cue: controller.status === 'won' ? 'win' : 'clear',
    message: messageOf(controller, labels),
    aside: shows('goal') && labels.goal,
    board: {
      renderCell: props.renderCell,
      game: replay?.game,
      selected,
      onSelect: controller.select,
      hint: replay ? undefined : controller.hint?.move,
    },
  };
}
