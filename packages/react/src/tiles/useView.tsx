import type { TilesGame } from '@lights/core/tiles';
import { positionOf } from '../board/position';
import { hintAction } from '../frame/actions';
import type { View, ViewContext } from '../game/definition';
import type { GridOwnProps } from './Grid';
import type { TilesLabelSet } from './labels';
import type { TilesController } from './useExtras';

export type ViewProps = Pick<GridOwnProps, 'renderCell'>;

export function useView(
  controller: TilesController,
  { labels, props, shows }: ViewContext<ViewProps, TilesLabelSet>,
): View<TilesGame, GridOwnProps> {
  const { game, hint, placed, ready } = controller;
  const { size, queue, score } = game;
  const advice = hint && labels.hinted(positionOf(labels.position, size, hint.move), hint.reason);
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
    announcement: placed && labels.placed(labels.becomes(placed), score, queue),
    message: controller.status === 'playing' ? advice : labels.over(score),
    cue: placed?.cleared.length ? 'clear' : undefined,
    aside: shows('goal') && labels.goal,
    board: { renderCell: props.renderCell, placed, hint: hint?.move },
  };
}
