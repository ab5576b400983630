import type { Puzzle } from '@lights/core';
import { useCallback, useState } from 'react';
import { hintAction } from '../frame/actions';
import { EYE, PAINT } from '../frame/icons';
import { Later } from '../frame/Later';
import type { OuterProps } from '../frame/Root';
import type { View, ViewContext } from '../game/definition';
import type { Look } from './Appearance';
import type { GridOwnProps } from './Grid';
import type { ToggleLabelSet } from './labels';
import type { FaceProps } from './names';
import { marksOf, newsOf } from './news';
import { Remark } from './Remark';
import type { Remarks } from './remarks';
import { mostStates } from './states';
import type { LookProps } from './useLook';
import type { ToggleController } from './useTogglePuzzle';

export interface ViewProps extends LookProps {
  /** Replaces the remarks of each kind that it names, or turns them all off. */
  readonly remarks?: Partial<Remarks> | false | undefined;
  /** Hears when the player chooses colours or images. */
  readonly onLookChange?: ((look: Look) => void) | undefined;
}

type Context = ViewContext<ViewProps, ToggleLabelSet>;

const loadAppearance = (): Promise<typeof import('./Appearance')> => import('./Appearance');

function goalOf(game: Puzzle, { face = 'lamp' }: FaceProps, labels: Context['labels']): string {
  const { goal, litOnly } = game;
  const tell = face === 'lamp' ? labels.goal : labels.turnGoal;
  if (typeof goal === 'string') return tell(goal, litOnly);
  const told = tell('picture', litOnly);
  return goal.flat().includes(null) ? `${told} ${labels.someIgnored}` : told;
}

export function useView(
  controller: ToggleController,
  { labels, props, shows }: Context,
): View<Puzzle, GridOwnProps> {
  const { game, moveCount, par, parIsProven, solutionShown } = controller;
  const { remarks, face, numbered, renderCell, onLookChange } = props;
  const playing = controller.status === 'playing';
  const [said] = useState<string[]>([]);
  const [look, setLook] = useState<Look>({});
  const [choosing, setChoosing] = useState(false);
  const wantsRemarks = remarks !== false && shows('remarks');
  const goal = shows('goal') && goalOf(game, props, labels);

  function changeLook(next: Look): void {
    setLook(next);
    onLookChange?.(next);
  }

  return {
    root: useCallback(
      ({ colors = [], images = [] }: OuterProps) => ({
        colors: Object.assign([...colors], look.colors),
        images: Object.assign([...images], look.images),
      }),
      [look],
    ),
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
        // On a phone it would be a slip away from Hint.
        priority: 'rare',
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
    ...newsOf(controller, props, labels),
    aside: wantsRemarks ? (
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
      ...marksOf(controller),
    },
  };
}
