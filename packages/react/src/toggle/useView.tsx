import type { Puzzle } from '@lights/core';
import { useState } from 'react';
import { hintAction } from '../frame/actions';
import { EYE, PAINT } from '../frame/icons';
import { Later } from '../frame/Later';
import type { View, ViewContext } from '../game/definition';
import { useAnswer } from '../solving/useAnswer';
import type { Look } from './Appearance';
import type { GridOwnProps } from './Grid';
import type { ToggleLabelSet } from './labels';
import { describePress, nameMove, type FaceProps } from './names';
import type { Remarks } from './remarks';
import { mostStates } from './states';
import type { DrawProps } from './useDraw';
import type { ToggleController } from './useExtras';

export interface ViewProps extends DrawProps {
  /** Replaces the remarks of each kind that it names, or turns them all off. */
  readonly remarks?: Partial<Remarks> | false | undefined;
  /** Hears when the player chooses colours or images. */
  readonly onLookChange?: ((look: Look) => void) | undefined;
}

type Context = ViewContext<ViewProps, ToggleLabelSet>;

const loadAppearance = (): Promise<typeof import('./Appearance')> => import('./Appearance');
const loadRemark = (): Promise<typeof import('./Remark')> => import('./Remark');

function goalOf(game: Puzzle, { face = 'lamp' }: FaceProps, labels: Context['labels']): string {
  const { goal, litOnly } = game;
  const tell = face === 'lamp' ? labels.goal : labels.turnGoal;
  if (typeof goal === 'string') return tell(goal, litOnly);
  const told = tell('picture', litOnly);
  return goal.flat().includes(null) ? `${told} ${labels.someIgnored}` : told;
}

function messageOf(
  controller: ToggleController,
  look: FaceProps,
  labels: Context['labels'],
): string | undefined {
  const { game, hint, solution, moveCount, par, parIsProven, helped } = controller;
  if (controller.status !== 'playing') {
    if (game.freePlay && !moveCount) return labels.atGoal;
    return labels.won(moveCount, parIsProven && moveCount === par, helped);
  }
  if (hint) {
    return labels.hinted(nameMove(game, hint.move, look, labels), hint.remaining, hint.optimal);
  }
  if (solution?.solvable) return labels.marked(solution.moves.length, solution.optimal);
  return solution && (solution.solvable === false ? labels.unsolvable : labels.undecided);
}

export function useView(
  controller: ToggleController,
  { labels, props, shows }: Context,
): View<Puzzle, GridOwnProps> {
  const { game, last, moveCount, par, parIsProven, solution, solutionShown } = controller;
  const { remarks, face, numbered, renderCell, onLookChange } = props;
  const playing = controller.status === 'playing';
  const [said] = useState<string[]>([]);
  const [look, setLook] = useState<Look>({});
  const [choosing, setChoosing] = useState(false);
  const wantsRemarks = remarks !== false && shows('remarks');
  const Remark = useAnswer(wantsRemarks, loadRemark).answer?.Remark;
  const goal = shows('goal') && goalOf(game, props, labels);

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
    announcement:
      last?.cause === 'move' ? describePress(game, last.move as number, props, labels) : undefined,
    message: messageOf(controller, props, labels),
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
      face,
      numbered,
      preview: shows('preview'),
      hint: controller.hint?.move,
      solution: solutionShown && solution?.solvable ? solution.moves : undefined,
    },
  };
}
