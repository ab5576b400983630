import { isLightsError, type MinesGame } from '@lights/core/mines';
import { useState } from 'react';
import { positionOf } from '../board/position';
import type { Cue } from '../feel/cues';
import { hintAction } from '../frame/actions';
import { FLAG, PERCENT, SLIDERS } from '../frame/icons';
import { Later } from '../frame/Later';
import type { View, ViewContext } from '../game/definition';
import { Clock } from './Clock';
import { stateOf, toPercent } from './faces';
import type { GridOwnProps } from './Grid';
import type { MinesLabelSet } from './labels';
import type { MinesController } from './useExtras';
import { useReview } from './useReview';

export type ViewProps = Pick<GridOwnProps, 'renderCell'>;

type Context = ViewContext<ViewProps, MinesLabelSet>;

const loadSettings = (): Promise<typeof import('./Settings')> => import('./Settings');

function messageOf(
  controller: MinesController,
  labels: Context['labels'],
  whyLost?: string,
): string | undefined {
  const { game, threeBV, playedMs, hint, chancesError } = controller;
  if (controller.dealFailed) return labels.dealFailed;
  if (game.lost) return whyLost ? `${labels.lost} ${whyLost}` : labels.lost;
  if (threeBV) {
    const speed = playedMs ? ((threeBV.total * 1000) / playedMs).toFixed(2) : '–';
    const efficiency = Math.round((threeBV.total * 100) / (controller.moveCount || 1));
    return labels.won(controller.helped, speed, efficiency);
  }
  if (hint) {
    const position = positionOf(labels.position, game.cols, hint.move.cell);
    return labels.hinted(position, hint, toPercent(hint.risk ?? 0));
  }
  if (!chancesError) return undefined;
  const isTangled = isLightsError(chancesError) && chancesError.code === 'too-tangled';
  return isTangled ? labels.tangled : labels.hintFailed;
}

function describeMove(
  { game, last }: MinesController,
  labels: Context['labels'],
): string | undefined {
  if (!last?.move) return undefined;
  const { cell } = last.move;
  const position = positionOf(labels.position, game.cols, cell);
  const name = labels.cell(position, labels.state(stateOf(game.cells[cell])));
  return labels.played(name, last.before.safeLeft - game.safeLeft);
}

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
  const { game, start, hint, threeBV, chances, chancesShown, counting, dealing } = controller;
  const playing = controller.status === 'playing';
  // It ends with its game: the first tap on another board must open a cell.
  const [flagModeFor, setFlagModeFor] = useState<MinesGame>();
  const flagMode = flagModeFor === start;
  const review = useReview(controller, labels, shows('review'));
  const [open, setOpen] = useState(false);

  // The last chances stay while the next are counted, so that the board does not flicker.
  const [kept, setKept] = useState(chances);
  if (kept !== chances && !counting) setKept(chances);

  return {
    root: ({ onKeyDown, tabIndex = -1 }) => ({
      // A click on any part of the game brings the focus inside it, where F2 is heard.
      tabIndex,
      'data-reviewing': !!review.controls || undefined,
      onKeyDown(event) {
        onKeyDown?.(event);
        if (event.key !== 'F2' || event.repeat || event.defaultPrevented) return;
        if (shows('newGame')) controller.newGame();
      },
    }),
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
    announcement: review.controls ? undefined : describeMove(controller, labels),
    cue: cueOf(controller),
    message: review.message ?? messageOf(controller, labels, review.whyLost),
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
      hint,
      chances: kept,
      busy: counting || dealing,
      // A click on a board that is still being dealt would be a blind guess, so it takes none.
      game: dealing ? game : undefined,
      ...review.board,
    },
  };
}
