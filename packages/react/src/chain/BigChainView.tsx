import { chainScore } from '@lights/core/chain';
import { forwardRef } from 'react';
import { positionOf } from '../board/labels';
import { Frame, hintAction } from '../frame/Frame';
import { withDefaults } from '../frame/labels';
import type { ChromeProps } from '../frame/props';
import { ChainGrid, chainOf, type ChainGridProps } from './ChainGrid';
import { chainLabels, type ChainLabels } from './labels';
import type { ChainPlay } from './useChainPlay';

type Part = 'score' | 'best' | 'hint' | 'replay' | 'goal';

export interface BigChainViewProps
  extends ChromeProps<ChainLabels, Part>, Pick<ChainGridProps, 'renderCell'> {
  /** What `useBigChain` returns. */
  readonly controller: ChainPlay;
}

function messageOf(controller: ChainPlay, labels: ChainLabels): string | undefined {
  const { game, hint } = controller;
  const chain = chainOf(game, controller.selected);
  const { length } = chain;
  if (controller.replay) return labels.replaying;
  // A hint is told until its own chain is selected.
  if (length && (!hint || chain.includes(hint.move))) {
    return labels.selected(length, chainScore(game.scoring, length));
  }
  if (hint) {
    return labels.hinted(
      positionOf(labels.position, game.cols, hint.move),
      hint.score,
      hint.optimal,
    );
  }
  if (controller.status !== 'playing') {
    return labels.ended(game.score, game.cells.filter(Boolean).length);
  }
  return controller.searching ? labels.thinking : controller.searchError && labels.hintFailed;
}

/** All of `<BigChain>` but its state, for a page that also saves, loads or steers the game. */
export const BigChainView = forwardRef<HTMLDivElement, BigChainViewProps>(function BigChainView(
  { controller, labels: given, renderCell, ...rest },
  ref,
) {
  const { best, searching, replay, ready } = controller;
  const { game, selected } = replay ?? controller;
  const labels = withDefaults(chainLabels, given);
  const playable = ready && !replay && !controller.readOnly && controller.status === 'playing';
  return (
    <Frame
      {...rest}
      ref={ref}
      controller={controller}
      labels={labels}
      size={game}
      stats={[
        { name: 'score', label: labels.score, value: game.score },
        { name: 'best', label: labels.toBeat, value: best?.score ?? '–' },
      ]}
      actions={[
        hintAction(controller, labels),
        {
          name: 'best',
          label: searching ? labels.stop : labels.findBest,
          onClick: () => (searching ? controller.cancelSearch() : controller.findBest()),
        },
        {
          name: 'replay',
          label: labels.replay,
          onClick: () => controller.showReplay(!replay),
          pressed: !!replay,
          disabled: !best,
        },
      ]}
      announcement={labels.removed(controller.game.score)}
      message={messageOf(controller, labels)}
      aside={!rest.hide?.includes('goal') && labels.goal}
    >
      <ChainGrid
        {...{ game, selected, labels, renderCell }}
        blank={!ready}
        onPlay={playable ? controller.play : undefined}
        onSelect={controller.select}
        hint={replay ? undefined : controller.hint?.move}
      />
    </Frame>
  );
});
