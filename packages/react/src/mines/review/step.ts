import type { MinesGame, MoveReview } from '@lights/core/mines';
import type { Mark } from '../../board/types';
import type { GridOwnProps } from '../Grid';

/** What the frame shows of one move. */
export interface ShownStep {
  readonly message: string;
  readonly board: GridOwnProps & { readonly game: MinesGame };
}

interface Step {
  /** The game before the move. */
  readonly game: MinesGame;
  readonly cell: number;
  readonly review?: MoveReview | undefined;
  readonly chances?: readonly number[] | undefined;
}

export const isGuess = (review?: MoveReview): boolean => !!review && review.verdict !== 'safe';

/** The board before a move, with the move and the safe cells marked; for a guess, the chances too. */
export function boardOf(
  { game, cell, review, chances }: Step,
  words: { readonly move: string; readonly safe: string },
): ShownStep['board'] {
  const isSafe = (other: number): boolean =>
    game.cells[other] < 0 && (chances?.[other] === 0 || other === review?.safeCell);
  const safeMark: Mark = { 'data-safe': true, 'aria-description': words.safe };
  const moveMark: Mark = {
    'data-hint': 'reviewed',
    'data-verdict': review?.verdict,
    'aria-description': words.move,
  };
  const safeCells = [...game.cells.keys()].filter(isSafe);
  // The chances do not know of the safe start, so they would not agree with the verdict.
  const startIsHidden = game.start !== null && game.cells[game.start] < 0;
  return {
    game,
    chances: isGuess(review) && !startIsHidden ? chances : undefined,
    reviewed: [...safeCells.map((safe) => [safe, safeMark] as const), [cell, moveMark]],
  };
}
