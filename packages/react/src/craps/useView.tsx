import { lastThrow, onTable, type CrapsGame } from '@lights/core/craps';
import { useCallback } from 'react';
import { Later } from '../frame/Later';
import type { View, ViewContext } from '../game/definition';
import { Chart } from './Chart';
import { outcomeOf, type CrapsLabelSet } from './labels';
import { loadTable } from './loadTable';
import { announce, cueOf, isBroke, messageOf } from './messages';
import type { BoardOwnProps, GridOwnProps } from './types';
import type { CrapsController } from './useCraps';

/** For a fresh start at a table that opened with none. */
const FRESH_CHIPS = 100;

export function useView(
  controller: CrapsController,
  { labels, props, shows }: ViewContext<GridOwnProps, CrapsLabelSet>,
): View<CrapsGame, BoardOwnProps> {
  const { game, chance, last, options } = controller;
  const { point, chips, payout } = game;
  const message = messageOf(game, labels);
  const luck = chips === null ? undefined : outcomeOf(lastThrow(game).net);

  function startAfresh(): void {
    if (options.chips) controller.newGame();
    else
      controller.newGameWith({
        ...options,
        seed: undefined,
        chips: controller.start.chips || FRESH_CHIPS,
      });
  }

  const chances =
    chips === null ? (
      <b>{labels.chance(chance, game.round !== 'playing')}</b>
    ) : (
      <div className="lights-outlook">
        <Later load={loadTable} labels={labels}>
          {({ Outlook }) => <Outlook game={game} labels={labels} />}
        </Later>
      </div>
    );

  return {
    root: useCallback(
      () => ({ 'data-payout': payout ?? undefined, 'data-luck': luck }),
      [payout, luck],
    ),
    stats: [
      { name: 'point', label: labels.point, value: point ?? '–' },
      ...(chips === null
        ? []
        : [
            { name: 'onTable', label: labels.onTable, value: onTable(game) },
            { name: 'chips', label: labels.chips, value: chips },
          ]),
    ],
    announcement: announce(game, last?.move, labels),
    cue: cueOf(game, last?.move),
    message,
    aside: message,
    panel: (shows('chance') || shows('chart')) && (
      <div className="lights-panel lights-chances">
        {shows('chance') && chances}
        {shows('chart') && <Chart game={game} labels={labels} />}
      </div>
    ),
    board: {
      ...props,
      getHistory: controller.session.getSnapshot,
      onFreshStart: isBroke(game) && shows('newGame') ? startAfresh : undefined,
    },
  };
}
