import type { TilesGame } from '@lights/core/tiles';
import { hintAction } from '../frame/actions';
import type { View, ViewContext } from '../game/definition';
import type { GridOwnProps } from './Grid';
import type { TilesLabelSet } from './labels';
import { marksOf, newsOf } from './news';
import type { TilesController } from './useNumberTiles';

export type ViewProps = Pick<GridOwnProps, 'renderCell'>;

export function useView(
  controller: TilesController,
  { labels, props, shows }: ViewContext<ViewProps, TilesLabelSet>,
): View<TilesGame, GridOwnProps> {
  const { game, placed, ready } = controller;
  const { queue, score } = game;
  return {
    stats: [
      {
        name: 'queue',
        label: labels.queue,
        value: queue.map((number, index) => <i key={index}>{ready ? number : '–'} </i>),
      },
      { name: 'allowed', label: labels.allowed, value: `1–${game.max}` },
      { name: 'score', label: labels.score, value: score },
    ],
    actions: [hintAction(controller, labels)],
    ...newsOf(controller, labels),
    cue: placed?.cleared.length ? 'clear' : undefined,
    aside: shows('goal') && labels.goal,
    board: { renderCell: props.renderCell, ...marksOf(controller) },
  };
}
