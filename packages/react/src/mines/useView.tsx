import type { MinesGame } from '@lights/core/mines';
import { useCallback, useState } from 'react';
import type { Cue } from '../feel/cues';
import { hintAction } from '../frame/actions';
import { FLAG, PERCENT, SLIDERS } from '../frame/icons';
import { Later } from '../frame/Later';
import type { RootOverrides } from '../frame/types';
import type { View, ViewContext } from '../game/definition';
import { Clock } from './Clock';
import type { GridOwnProps } from './Grid';
import type { MinesLabelSet } from './labels';
import { marksOf, newsOf } from './news';
import type { MinesController } from './useMinesweeper';
import { useReview } from './useReview';

export type ViewProps = Pick<GridOwnProps, 'renderCell'>;

type Context = ViewContext<ViewProps, MinesLabelSet>;

const loadSettings = (): Promise<typeof import('./Settings')> => import('./Settings');

function cueOf({ game, last, status }: MinesController): Cue | undefined {
  if (game.lost) return 'blast';
  if (!last || status !== 'playing') return undefined;
  if (last.move?.type === 'flag') return 'mark';
  return last.before.safeLeft - game.safeLeft > 1 ? 'open' : 'tap';
}

export function useView(
  controller: MinesController,
  { labels, props, shows }: Context,
): View<MinesGame, GridOwnProps> {
  const { game, start, threeBV, chances, chancesShown, counting, newGame } = controller;
  const playing = controller.status === 'playing';
  // It ends with its game: the first tap on another board must open a cell.
  const [flagModeFor, setFlagModeFor] = useState<MinesGame>();
  const flagMode = flagModeFor === start;
  const review = useReview(controller, labels, shows('review'));
  const [open, setOpen] = useState(false);

  // The last chances stay while the next are counted, so that the board does not flicker.
  const [kept, setKept] = useState(chances);
  if (kept !== chances && !counting) setKept(chances);

  const news = newsOf(controller, labels, review.whyLost);
  const isReviewing = !!review.controls;
  const root = useCallback<RootOverrides>(
    ({ onKeyDown, tabIndex = -1 }) => ({
      // A click on any part of the game brings the focus inside it, where F2 is heard.
      tabIndex,
      'data-reviewing': isReviewing || undefined,
      onKeyDown(event) {
        onKeyDown?.(event);
        if (event.key !== 'F2' || event.repeat || event.defaultPrevented) return;
        if (shows('newGame')) newGame();
      },
    }),
    [isReviewing, shows, newGame],
  );

  return {
    root,
    stats: [
      { name: 'mines', label: labels.mines, value: controller.minesLeft },
      {
        name: 'threeBV',
        label: labels.threeBV,
        value: threeBV ? (game.lost ? `${threeBV.solved}/` : '') + threeBV.total : '–',
      },
      {
        name: 'time',
        label: labels.time,
        value: <Clock controller={controller} format={labels.number} />,
      },
    ],
    actions: [
      hintAction(controller, labels),
      {
        name: 'flagMode',
        label: labels.flagMode,
        icon: FLAG,
        // In a narrow toolbar, Review takes its place at the end.
        priority: review.action.disabled ? 'main' : 'rare',
        onClick: () => setFlagModeFor(flagMode ? undefined : start),
        pressed: flagMode,
      },
      review.action,
      {
        name: 'chances',
        label: labels.chances,
        icon: PERCENT,
        onClick: () => controller.showChances(!chancesShown),
        pressed: chancesShown && playing,
        disabled: !playing,
      },
      {
        name: 'settings',
        label: labels.settings(open),
        icon: SLIDERS,
        onClick: () => setOpen(!open),
        expanded: open,
      },
    ],
    announcement: review.controls ? undefined : news.announcement,
    cue: cueOf(controller),
    message: review.message ?? news.message,
    controls: review.controls,
    aside: shows('goal') && labels.goal,
    panel: open && !review.controls && (
      <Later load={loadSettings} labels={labels}>
        {({ Settings }) => <Settings controller={controller} labels={labels} />}
      </Later>
    ),
    board: {
      renderCell: props.renderCell,
      flagMode,
      ...marksOf(controller),
      chances: kept,
      ...review.board,
    },
  };
}
