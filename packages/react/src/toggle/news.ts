import type { News } from '../board/status';
import { describePress, nameMove, type FaceProps, type ToggleWords } from './names';
import type { MarkProps } from './useToggleGrid';
import type { ToggleController } from './useTogglePuzzle';

function messageOf(
  controller: ToggleController,
  look: FaceProps,
  labels: ToggleWords,
): string | undefined {
  const { game, hint, solution, moveCount, par, parIsProven, helped } = controller;
  if (controller.status !== 'playing') {
    if (!moveCount) return labels.atGoal;
    return labels.won(moveCount, parIsProven && moveCount === par, helped);
  }
  if (hint) {
    return labels.hinted(nameMove(game, hint.move, look, labels), hint.remaining, hint.optimal);
  }
  if (solution?.solvable) return labels.marked(solution.moves.length, solution.optimal);
  return solution && (solution.solvable === false ? labels.unsolvable : labels.undecided);
}

export function newsOf(
  controller: ToggleController,
  look: FaceProps,
  labels: ToggleWords,
): News<string> {
  const { game, last } = controller;
  return {
    announcement:
      last?.cause === 'move' ? describePress(game, last.move as number, look, labels) : undefined,
    message: messageOf(controller, look, labels),
  };
}

/** The help that the board shows. */
export function marksOf({ hint, solution, solutionShown }: ToggleController): MarkProps {
  return {
    hint: hint?.move,
    solution: solutionShown && solution?.solvable ? solution.moves : undefined,
  };
}
