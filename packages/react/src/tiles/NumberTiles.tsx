import { forwardRef } from 'react';
import { positionOf } from '../board/labels';
import { Frame, hintAction } from '../frame/Frame';
import { withDefaults } from '../frame/labels';
import { splitProps, type ChromeProps } from '../frame/props';
import { tilesLabels, type TilesLabels } from './labels';
import { TilesGrid, type TilesGridProps } from './TilesGrid';
import { binding, useNumberTiles, type UseNumberTilesProps } from './useNumberTiles';

type Part = 'score' | 'queue' | 'allowed' | 'hint' | 'goal';

export interface NumberTilesProps
  extends UseNumberTilesProps, ChromeProps<TilesLabels, Part>, Pick<TilesGridProps, 'renderCell'> {}

/** Number tiles as a complete game. Its default theme is `slate`. */
export const NumberTiles = forwardRef<HTMLDivElement, NumberTilesProps>(function NumberTiles(
  { labels: given, renderCell, ...props },
  ref,
) {
  const [settings, rest] = splitProps(binding, props);
  const controller = useNumberTiles(settings);
  const { game, hint, placed, ready } = controller;
  const { size, queue, score } = game;
  const labels = withDefaults<TilesLabels>(tilesLabels, given);
  const playing = controller.status === 'playing';

  return (
    <Frame
      {...rest}
      ref={ref}
      controller={controller}
      labels={labels}
      size={{ rows: size, cols: size }}
      stats={[
        {
          name: 'queue',
          label: labels.queue,
          value: queue.map((number, index) => <i key={index}>{ready ? number : '–'} </i>),
        },
        { name: 'allowed', label: labels.allowed, value: `1–${game.max}` },
        { name: 'score', label: labels.score, value: score },
      ]}
      actions={[hintAction(controller, labels)]}
      announcement={placed && labels.placed(labels.becomes(placed), score, queue)}
      message={
        playing
          ? hint && labels.hinted(positionOf(labels.position, size, hint.move), hint.reason)
          : labels.over(score)
      }
      aside={!props.hide?.includes('goal') && labels.goal}
    >
      <TilesGrid
        {...{ game, placed, labels, renderCell }}
        hint={hint?.move}
        onPlay={ready && playing && !controller.readOnly ? controller.play : undefined}
      />
    </Frame>
  );
});
