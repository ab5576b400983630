import { isMechanism } from '@lights/core/internal';
import type { News } from '../board/status';
import type { MarkProps } from './marks';
import { describePress, listRuns, nameMove, namesOf, type Names, type ToggleWords } from './names';
import { shapeOf, type FaceProps } from './shape';
import type { ToggleController } from './useTogglePuzzle';

function messageOf(
  controller: ToggleController,
  names: Names,
  labels: ToggleWords,
): string | undefined {
  const { game, hint, solution, moveCount, par, parIsProven, helped } = controller;
  if (controller.status !== 'playing') {
    if (!moveCount) return labels.atGoal;
    return labels.won(moveCount, parIsProven && moveCount === par, helped);
  }
  if (hint) {
    return labels.hinted(nameMove(game, hint.move, names, labels), hint.remaining, hint.optimal);
  }
  if (solution?.solvable) {
    const { moves, optimal } = solution;
    if (!isMechanism(game)) return labels.marked(moves.length, optimal);
    return labels.inOrder(listRuns(game, moves, names, labels), moves.length, optimal);
  }
  return solution && (solution.solvable === false ? labels.unsolvable : labels.undecided);
}

/** `refusal` is why the last press was not allowed, if it was not. */
export function newsOf(
  controller: ToggleController,
  look: FaceProps,
  labels: ToggleWords,
  refusal: string | undefined,
): News<string> {
  const { game, last } = controller;
  const names = namesOf(shapeOf(game, look), labels);
  const message = messageOf(controller, names, labels);
  if (refusal) return { message: refusal + (message ?? '') };
  return {
    announcement:
      last?.cause === 'move'
        ? describePress(last.before, game, last.move as number, names, labels)
        : undefined,
    message,
  };
}

/** The help that the board shows. */
export function marksOf({ hint, solution, solutionShown }: ToggleController): MarkProps {
  return {
    hint: hint?.move,
    solution: solutionShown && solution?.solvable ? solution.moves : undefined,
  };
}
