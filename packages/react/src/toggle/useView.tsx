import { goalsOf, type Puzzle } from '@lights/core';
import { useCallback, useState } from 'react';
import { useStable } from '../base/useStable';
import { hintAction } from '../frame/actions';
import { EYE, FLAG, PAINT } from '../frame/icons';
import { Later } from '../frame/Later';
import type { View, ViewContext } from '../game/definition';
import type { Scene } from '../scene/types';
import type { ThemeProps } from '../theme/tokens';
import type { Look } from './Appearance';
import type { GridOwnProps } from './Grid';
import type { ToggleLabelSet } from './labels';
import { marksOf, newsOf } from './news';
import { Remark } from './Remark';
import type { Remarks } from './remarks';
import type { FaceProps } from './shape';
import { markedGoal, mostStates } from './states';
import type { LookProps } from './useLook';
import { useRefusal } from './useRefusal';
import type { ToggleController } from './useTogglePuzzle';

export interface ViewProps extends LookProps, Pick<ThemeProps, 'colors' | 'images'> {
  /**
   * The short comments that follow a press. Each list that you give replaces ours of that kind, and
   * `false` turns them all off.
   */
  readonly remarks?: Partial<Remarks> | false | undefined;
  /** Puts the cells and the switches at boxes of your own on a backdrop, with pictures for them. */
  readonly scene?: Scene | undefined;
  /**
   * Hears the colours and images when the player picks one under Colours: the props `colors` and
   * `images`, with the player's picks over them. Store them and pass them back to keep them. After
   * Reset colours, it hears an empty object.
   */
  readonly onLookChange?: ((look: Look) => void) | undefined;
}

type Context = ViewContext<ViewProps, ToggleLabelSet>;

const loadAppearance = (): Promise<typeof import('./Appearance')> => import('./Appearance');

/** The site's colours and images, with the player's over them. */
function lookOver({ colors, images }: Look, picked: Look): Look {
  // With no gaps, which a comparison would skip.
  return {
    colors: [...Object.assign([], colors, picked.colors)],
    images: [...Object.assign([], images, picked.images)],
  };
}

function countGoals(game: Puzzle): number {
  return typeof game.goal === 'string' ? 1 : goalsOf(game).length;
}

function goalOf(
  game: Puzzle,
  { face = 'lamp' }: FaceProps,
  goalShown: number,
  labels: Context['labels'],
): string {
  const goal = markedGoal(game, { goalShown });
  const name = typeof goal === 'string' ? goal : 'picture';
  const count = countGoals(game);
  return [
    count > 1 && labels.oneOfGoals(goalShown + 1, count),
    game.ends !== 'stop' && (face === 'lamp' ? labels.goal : labels.turnGoal)(name, game.litOnly),
    game.ends && labels.slideGoal(name),
    typeof goal !== 'string' && goal.includes(null) && labels.someIgnored,
  ]
    .filter(Boolean)
    .join(' ');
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
  const shownLook = useStable(lookOver(props, look));
  const [choosing, setChoosing] = useState(false);
  const wantsRemarks = remarks !== false && shows('remarks');
  const [refused, onRefuse] = useRefusal(game);
  const [[goalsSeen, goalsSeenAt], setGoalsSeen] = useState<[count: number, at?: Puzzle]>([0]);
  const goalCount = countGoals(game);
  const goalShown = goalsSeen % goalCount;
  const goal = shows('goal') && (props.scene?.goal || goalOf(game, props, goalShown, labels));
  const nextGoal = {
    name: 'goal',
    label: labels.nextGoal,
    icon: FLAG,
    onClick: () => setGoalsSeen([goalShown + 1, game]),
  };

  function changeLook(next: Look): void {
    setLook(next);
    // A site that stores this must not lose the picks of an earlier visit, which are in its props.
    onLookChange?.(next.colors || next.images ? lookOver(props, next) : next);
  }

  return {
    root: useCallback(() => ({ ...shownLook }), [shownLook]),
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
      ...(goalCount > 1 ? [nextGoal] : []),
      {
        name: 'appearance',
        label: labels.appearance,
        icon: PAINT,
        priority: 'rare',
        onClick: () => setChoosing(!choosing),
        expanded: choosing,
      },
    ],
    ...newsOf(controller, props, labels, refused?.reason),
    // The words of another goal must not wait for the remark to go.
    aside:
      wantsRemarks && goalsSeenAt !== game ? (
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
      goalShown,
      onRefuse,
      preview: shows('preview'),
      ...marksOf(controller),
    },
  };
}
