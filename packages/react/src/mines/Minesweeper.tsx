import { forwardRef, useState } from 'react';
import { positionOf } from '../board/labels';
import { Frame, hintAction } from '../frame/Frame';
import { withDefaults } from '../frame/labels';
import { splitProps, type ChromeProps } from '../frame/props';
import { useAnswer } from '../solving/useAnswer';
import { Clock } from './Clock';
import { stateOf } from './faces';
import { minesLabels, type MinesLabels } from './labels';
import { MinesGrid, type MinesGridProps } from './MinesGrid';
import {
  binding,
  useMinesweeper,
  type MinesController,
  type UseMinesweeperProps,
} from './useMinesweeper';

type Part = 'mines' | 'time' | 'threeBV' | 'flagMode' | 'hint' | 'chances' | 'settings' | 'goal';

export interface MinesweeperProps
  extends UseMinesweeperProps, ChromeProps<MinesLabels, Part>, Pick<MinesGridProps, 'renderCell'> {}

const loadExtras = (): Promise<typeof import('./extras')> => import('./extras');

function describeEnd(controller: MinesController, labels: MinesLabels): string | undefined {
  const { game, threeBV, playedMs } = controller;
  if (controller.dealFailed) return labels.dealFailed;
  if (!threeBV) return;
  const speed = playedMs ? ((threeBV.total * 1000) / playedMs).toFixed(2) : '–';
  const efficiency = Math.round((threeBV.total * 100) / (controller.moveCount || 1));
  return game.lost ? labels.lost : labels.won(controller.helped, speed, efficiency);
}

function describeMove({ game, last }: MinesController, labels: MinesLabels): string | undefined {
  if (!last?.move) return;
  const { cell } = last.move;
  const position = positionOf(labels.position, game.cols, cell);
  const name = labels.cell(position, labels.state(stateOf(game.cells[cell])));
  return labels.played(name, last.before.safeLeft - game.safeLeft);
}

/** Minesweeper as a complete game, with no-guess boards, hints and exact chances. */
export const Minesweeper = forwardRef<HTMLDivElement, MinesweeperProps>(function Minesweeper(
  { labels: given, renderCell, ...props },
  ref,
) {
  const [settings, rest] = splitProps(binding, props);
  const controller = useMinesweeper(settings);
  const { game, hint, threeBV, chances, chancesShown } = controller;
  const labels = withDefaults<MinesLabels>(minesLabels, given);
  const playing = !threeBV;
  const [flagMode, setFlagMode] = useState(false);
  const [open, setOpen] = useState(false);
  const extras = useAnswer(open || controller.hintRequested || chancesShown, loadExtras).answer;

  // The last chances stay while the next are counted, so that the board does not flicker.
  const [kept, setKept] = useState(chances);
  if (kept !== chances && !controller.counting) setKept(chances);

  return (
    <Frame
      {...rest}
      ref={ref}
      controller={controller}
      labels={labels}
      size={game}
      onKeyDown={(event) => {
        props.onKeyDown?.(event);
        if (event.key === 'F2' && !props.hide?.includes('newGame')) controller.newGame();
      }}
      stats={[
        { name: 'mines', label: labels.mines, value: controller.minesLeft },
        {
          name: 'threeBV',
          label: labels.threeBV,
          value: threeBV ? (game.lost ? `${threeBV.solved}/` : '') + threeBV.total : '–',
        },
        { name: 'time', label: labels.time, value: <Clock {...controller} /> },
      ]}
      actions={[
        hintAction(controller, labels),
        {
          name: 'flagMode',
          label: labels.flagMode,
          onClick: () => setFlagMode(!flagMode),
          pressed: flagMode,
        },
        {
          name: 'chances',
          label: labels.chances,
          onClick: () => controller.showChances(!chancesShown),
          pressed: chancesShown && playing,
          disabled: !playing,
        },
        {
          name: 'settings',
          label: labels.settings(open),
          onClick: () => setOpen(!open),
          expanded: open,
        },
      ]}
      announcement={describeMove(controller, labels)}
      message={
        describeEnd(controller, labels) ??
        (extras && (hint || controller.chancesError) && (
          <extras.Advice {...{ controller, labels }} />
        ))
      }
      aside={!props.hide?.includes('goal') && labels.goal}
      panel={open && extras && <extras.Settings {...{ controller, labels }} />}
    >
      <MinesGrid
        {...{ game, labels, renderCell, flagMode, hint }}
        chances={kept}
        busy={controller.counting}
        onPlay={controller.ready && playing && !controller.readOnly ? controller.play : undefined}
      />
    </Frame>
  );
});
