import type { CrapsGame } from '@lights/core/craps';
import { sum } from '../dice/labels';
import type { View, ViewContext } from '../game/definition';
import { Chart } from './Chart';
import type { GridOwnProps } from './Grid';
import type { CrapsLabelSet } from './labels';
import type { CrapsController } from './useExtras';

type Context = ViewContext<GridOwnProps, CrapsLabelSet>;

function messageOf({ round, point, faces, payout }: CrapsGame, labels: Context['labels']): string {
  if (round === 'playing') return point ? labels.again(point) : labels.comeOut;
  const total = sum(faces);
  return payout === null ? labels[round](total) : labels.settled(total, round === 'won', payout);
}

export function useView(
  { game, chance, last }: CrapsController,
  { labels, props, shows }: Context,
): View<CrapsGame, GridOwnProps> {
  const { point, chips, faces, payout } = game;
  const move = last?.move;
  const message = messageOf(game, labels);
  return {
    root: () => ({ 'data-payout': payout ?? undefined }),
    stats: [
      { name: 'point', label: labels.point, value: point ?? '–' },
      ...(chips === null ? [] : [{ name: 'chips', label: labels.chips, value: chips }]),
    ],
    announcement:
      move?.type === 'bet'
        ? labels.staked(labels.bet(move.bet), move.amount)
        : `${labels.thrown(faces, sum(faces))}.`,
    message,
    aside: message,
    panel: (shows('chance') || shows('chart')) && (
      <div className="lights-panel lights-chances">
        {shows('chance') && <b>{labels.chance(chance, game.round !== 'playing')}</b>}
        {shows('chart') && <Chart game={game} labels={labels} />}
      </div>
    ),
    board: props,
  };
}
