import { statesOf, touched, type Puzzle } from '@lights/core';
import { useState } from 'react';
import { positionOf } from '../board/position';
import { hintAction } from '../frame/actions';
import { EYE, PAINT } from '../frame/icons';
import { Later } from '../frame/Later';
import type { View, ViewContext } from '../game/definition';
import { useAnswer } from '../solving/useAnswer';
import type { Look } from './Appearance';
import type { GridOwnProps } from './Grid';
import type { ToggleLabelSet } from './labels';
import type { Remarks } from './remarks';
import { mostStates } from './states';
import type { ToggleController } from './useExtras';

export interface ViewProps extends Pick<GridOwnProps, 'renderCell'> {
  /** Replaces the remarks of each kind that it names, or turns them all off. */
  readonly remarks?: Partial<Remarks> | false | undefined;
  /** Hears when the player chooses colours or images. */
  readonly onLookChange?: ((look: Look) => void) | undefined;
}

type Context = ViewContext<ViewProps, ToggleLabelSet>;

const loadAppearance = (): Promise<typeof import('./Appearance')> => import('./Appearance');
const loadRemark = (): Promise<typeof import('./Remark')> => import('./Remark');

function describeMove(
  { game, last }: ToggleController,
  labels: Context['labels'],
): string | undefined {
  if (last?.cause !== 'move') return undefined;
  const cell = last.move as number;
  const position = positionOf(labels.position, game.cols, cell);
  const state = labels.state(game.cells[cell], statesOf(game, cell));
  return labels.pressed(labels.cell(position, state), touched(game, cell).length);
}

function messageOf(controller: ToggleController, labels: Context['labels']): string | undefined {
  const { game, hint, solution, moveCount, par, parIsProven, helped } = controller;
  if (controller.status !== 'playing') {
    return labels.won(moveCount, parIsProven && moveCount === par, helped);
  }
  if (hint) {
    const position = positionOf(labels.position, game.cols, hint.move);
    return labels.hinted(position, hint.remaining, hint.optimal);
  }
  if (solution?.solvable) return labels.marked(solution.moves.length, solution.optimal);
  return solution && (solution.solvable === false ? labels.unsolvable : labels.undecided);
}

export function useView(
  controller: ToggleController,
  { labels, props, shows }: Context,
): View<Puzzle, GridOwnProps> {
  const { game, moveCount, par, parIsProven, solution, solutionShown } = controller;
  const { remarks, renderCell, onLookChange } = props;
  const playing = controller.status === 'playing';
  const [said] = useState<string[]>([]);
  const [look, setLook] = useState<Look>({});
  const [choosing, setChoosing] = useState(false);
  const wantsRemarks = remarks !== false && shows('remarks');
  const Remark = useAnswer(wantsRemarks, loadRemark).answer?.Remark;
  const goal =
    shows('goal') &&
    labels.goal(typeof game.goal === 'string' ? game.goal : 'picture', game.litOnly);

  function changeLook(next: Look): void {
    setLook(next);
    onLookChange?.(next);
  }

  return {
    root: ({ colors = [], images = [] }) => ({
      colors: Object.assign([...colors], look.colors),
      images: Object.assign([...images], look.images),
    }),
    stats: [
      { name: 'moves', label: labels.moves, value: moveCount },
      {
        name: 'par',
        label: labels.par,
        value: par === undefined ? '–' : `${parIsProven ? '' : '≤ '}${labels.number(par)}`,
      },
    ],
    actions: [
      hintAction(controller, labels),
      {
        name: 'solution',
        label: labels.solution,
        icon: EYE,
        onClick: () => controller.showSolution(!solutionShown),
        pressed: solutionShown && playing,
        disabled: !playing,
      },
      {
        name: 'appearance',
        label: labels.appearance,
        icon: PAINT,
        priority: 'rare',
        onClick: () => setChoosing(!choosing),
        expanded: choosing,
      },
    ],
    announcement: describeMove(controller, labels),
    message: messageOf(controller, labels),
    aside: Remark ? (
      <Remark
        controller={controller}
        remarks={remarks || undefined}
        source={labels.source}
        said={said}
      >
        {goal}
      </Remark>
    ) : (
      goal
    ),
    panel: choosing && (
      <Later load={loadAppearance} labels={labels}>
        {({ Appearance }) => (
          <Appearance states={mostStates(game)} labels={labels} look={look} onChange={changeLook} />
        )}
      </Later>
    ),
    board: {
      renderCell,
      noPreview: !shows('preview'),
      hint: controller.hint?.move,
      solution: solutionShown && solution?.solvable ? solution.moves : undefined,
    },
  };
}
