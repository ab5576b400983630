import type { ChainGame } from '@lights/core/chain';
import { hintAction } from '../frame/actions';
import { PLAY, STOP, TROPHY } from '../frame/icons';
import type { View, ViewContext } from '../game/definition';
import type { GridOwnProps } from './Grid';
import type { ChainLabelSet } from './labels';
import { marksOf, newsOf } from './news';
import type { ChainController } from './useBigChain';

export type ViewProps = Pick<GridOwnProps, 'renderCell'>;

type Context = ViewContext<ViewProps, ChainLabelSet>;

export function useView(
  controller: ChainController,
  { labels, props, shows }: Context,
): View<ChainGame, GridOwnProps> {
  const { best, searching, replay } = controller;
  const { game } = replay ?? controller;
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
        otherLabel: searching ? labels.findBest : labels.stop,
        once: true,
        icon: searching ? STOP : TROPHY,
        onClick: () => (searching ? controller.cancelSearch() : controller.findBest()),
      },
      {
        name: 'replay',
        label: labels.replay,
        icon: PLAY,
        // While it runs, the button that stops it stays out of the menu.
        priority: replay ? 'main' : 'usual',
        once: true,
        onClick: () => controller.showReplay(!replay),
        pressed: !!replay,
        disabled: !best,
      },
    ],
    ...newsOf(controller, labels),
    // To be left with dots is the usual end, and no loss.
    cue: controller.status === 'won' ? 'win' : 'clear',
    aside: shows('goal') && labels.goal,
    board: { renderCell: props.renderCell, ...marksOf(controller) },
  };
}
