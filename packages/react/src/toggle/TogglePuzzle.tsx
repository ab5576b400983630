import { checkSize, touched } from '@lights/core';
import { forwardRef, useState } from 'react';
import { MAX_CELLS_ON_SCREEN } from '../board/Board';
import { positionOf } from '../board/labels';
import { Frame, hintAction } from '../frame/Frame';
import { withDefaults } from '../frame/labels';
import { splitProps, type ChromeProps } from '../frame/props';
import { useAnswer } from '../solving/useAnswer';
import { toggleLabels, type ToggleLabels } from './labels';
import type { Remarks } from './remarks';
import { drawnSize, ToggleGrid, type ToggleGridProps } from './ToggleGrid';
import { useCoach } from './useCoach';
import {
  binding,
  useTogglePuzzle,
  type ToggleController,
  type UseTogglePuzzleProps,
} from './useTogglePuzzle';

/** The colour or image that the player chose for each state. A gap keeps the site's. */
export interface Look {
  readonly colors?: readonly (string | undefined)[];
  readonly images?: readonly (string | undefined)[];
}

type Part = 'moves' | 'par' | 'hint' | 'solution' | 'appearance' | 'goal' | 'remarks' | 'preview';

export interface TogglePuzzleProps
  extends
    UseTogglePuzzleProps,
    ChromeProps<ToggleLabels, Part>,
    Pick<ToggleGridProps, 'renderCell'> {
  /** Replaces the remarks of each kind that it names, or turns them all off. */
  readonly remarks?: Partial<Remarks> | false;
  /** Hears when the player chooses colours or images. */
  readonly onLookChange?: (look: Look) => void;
}

const loadAppearance = (): Promise<typeof import('./Appearance')> => import('./Appearance');

function describeMove({ game, last }: ToggleController, labels: ToggleLabels): string | undefined {
  if (last?.cause !== 'move') return;
  const cell = last.move as number;
  const position = positionOf(labels.position, game.cols, cell);
  const state = labels.state(game.cells[cell], game.states);
  return labels.pressed(labels.cell(position, state), touched(game, cell).length);
}

/** Lights Out and all its variants, as a complete game. */
export const TogglePuzzle = forwardRef<HTMLDivElement, TogglePuzzleProps>(function TogglePuzzle(
  { labels: given, remarks, renderCell, colors = [], images = [], onLookChange, ...props },
  ref,
) {
  // The board checks this too, but only after a deal.
  checkSize(props.rows ?? 1, props.cols ?? 1, MAX_CELLS_ON_SCREEN);
  const [settings, rest] = splitProps(binding, props);
  const controller = useTogglePuzzle(settings);
  const [coach] = useCoach();
  const { game, moveCount, par, parIsProven, solution, solutionShown, ready } = controller;
  const labels = withDefaults<ToggleLabels>(toggleLabels, given);
  const shows = (name: Part): boolean => !props.hide?.includes(name);
  const playing = controller.status === 'playing';
  const [said] = useState<string[]>([]);
  const [look, setLook] = useState<Look>({});
  const [choosing, setChoosing] = useState(false);
  const Appearance = useAnswer(choosing, loadAppearance).answer?.Appearance;
  const goal =
    shows('goal') &&
    labels.goal(typeof game.goal === 'string' ? game.goal : 'picture', game.litOnly);

  return (
    <Frame
      {...rest}
      ref={ref}
      controller={controller}
      labels={labels}
      size={drawnSize(game)}
      colors={Object.assign([...colors], look.colors)}
      images={Object.assign([...images], look.images)}
      stats={[
        { name: 'moves', label: labels.moves, value: moveCount },
        {
          name: 'par',
          label: labels.par,
          value: par === undefined ? '–' : parIsProven ? par : `≤ ${par}`,
        },
      ]}
      actions={[
        hintAction(controller, labels),
        {
          name: 'solution',
          label: labels.solution,
          onClick: () => controller.showSolution(!solutionShown),
          pressed: solutionShown && playing,
          disabled: !playing,
        },
        {
          name: 'appearance',
          label: labels.appearance,
          onClick: () => setChoosing(!choosing),
          expanded: choosing,
        },
      ]}
      announcement={describeMove(controller, labels)}
      message={
        playing
          ? coach?.describeSolution(controller, labels)
          : labels.won(moveCount, parIsProven && moveCount === par, controller.helped)
      }
      aside={
        coach && remarks !== false && shows('remarks') ? (
          <coach.Remark {...{ controller, remarks, said }}>{goal}</coach.Remark>
        ) : (
          goal
        )
      }
      panel={
        Appearance && (
          <Appearance
            states={game.states}
            labels={labels}
            look={look}
            onChange={(next) => {
              setLook(next);
              onLookChange?.(next);
            }}
          />
        )
      }
    >
      <ToggleGrid
        game={game}
        labels={labels}
        blank={!ready}
        noPreview={!shows('preview')}
        renderCell={renderCell}
        onPlay={ready && playing && !controller.readOnly ? controller.play : undefined}
        hint={controller.hint?.move}
        solution={solutionShown && solution?.solvable ? solution.moves : undefined}
      />
    </Frame>
  );
});
