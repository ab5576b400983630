import { positionOf } from '../board/labels';
import { withDefaults } from '../frame/labels';
import { presses, type ToggleLabels } from './labels';
import type { ToggleController } from './useTogglePuzzle';

const unproven = (optimal: boolean): string => (optimal ? '' : ', not proven the fewest');

const adviceLabels = {
  hinted: (position: string, left: number, optimal: boolean): string =>
    `Press ${position}. ${presses(left)} to go${unproven(optimal)}.`,
  marked: (left: number, optimal: boolean): string =>
    `Follow the marks: ${presses(left)}${unproven(optimal)}.`,
  unsolvable: 'This board cannot be solved.',
  undecided: 'No solution was found in time.',
};

export type AdviceLabels = Readonly<typeof adviceLabels>;

/** What to say of a requested hint or solution. */
export function describeSolution(
  { game, hint, solution }: ToggleController,
  labels: ToggleLabels,
): string | undefined {
  const words = withDefaults(adviceLabels, labels);
  if (hint) {
    const position = positionOf(labels.position, game.cols, hint.move);
    return words.hinted(position, hint.remaining, hint.optimal);
  }
  if (solution?.solvable) return words.marked(solution.moves.length, solution.optimal);
  return solution && (solution.solvable === false ? words.unsolvable : words.undecided);
}
