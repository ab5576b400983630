import type { CrapsGame } from '@lights/core/craps';
import { forwardRef } from 'react';
import { sum } from '../dice/labels';
import { Frame } from '../frame/Frame';
import { withDefaults } from '../frame/labels';
import { splitProps, type ChromeProps } from '../frame/props';
import { Chart } from './Chart';
import { crapsLabels, type CrapsLabels } from './labels';
import { Table, type TableProps } from './Table';
import { binding, useCraps, type UseCrapsProps } from './useCraps';

type Part = 'point' | 'chips' | 'chance' | 'chart';

export interface CrapsProps
  extends
    UseCrapsProps,
    Omit<TableProps, 'game' | 'onPlay'>,
    Omit<ChromeProps<CrapsLabels, Part>, 'images'> {}

function messageOf({ round, point, faces, payout }: CrapsGame, labels: CrapsLabels): string {
  if (round === 'playing') return point ? labels.again(point) : labels.comeOut;
  const total = sum(faces);
  return payout === null ? labels[round](total) : labels.settled(total, round === 'won', payout);
}

/** Craps as a complete game, with play chips if `chips` gives some. */
export const Craps = forwardRef<HTMLDivElement, CrapsProps>(function Craps(
  { labels: given, chipStep, images, renderCell, ...props },
  ref,
) {
  const [settings, rest] = splitProps(binding, props);
  const controller = useCraps(settings);
  const { game, chance, ready } = controller;
  const { point, chips, faces, payout } = game;
  const labels = withDefaults<CrapsLabels>(crapsLabels, given);
  const shows = (name: Part): boolean => !props.hide?.includes(name);
  const move = controller.last?.move;
  const message = messageOf(game, labels);

  return (
    <Frame
      {...rest}
      ref={ref}
      controller={controller}
      labels={labels}
      data-payout={payout ?? undefined}
      stats={[
        { name: 'point', label: labels.point, value: point ?? '–' },
        ...(chips === null ? [] : [{ name: 'chips', label: labels.chips, value: chips }]),
      ]}
      announcement={
        move?.type === 'bet'
          ? labels.staked(labels.bet(move.bet), move.amount)
          : `${labels.thrown(faces, sum(faces))}.`
      }
      message={message}
      aside={message}
      panel={
        (shows('chance') || shows('chart')) && (
          <div className="lights-panel lights-chances">
            {shows('chance') && <b>{labels.chance(chance, game.round !== 'playing')}</b>}
            {shows('chart') && <Chart game={game} labels={labels} />}
          </div>
        )
      }
    >
      <Table
        {...{ game, labels, chipStep, images, renderCell }}
        onPlay={ready && !controller.readOnly ? controller.play : undefined}
      />
    </Frame>
  );
});
