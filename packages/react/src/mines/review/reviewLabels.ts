import { phrase } from '../../labels/phrase';
import { risksOf } from '../labels';

export const reviewLabels = {
  /** Names the review's slider. */
  reviewMove: 'Move under review',
  /** The button that goes one move back in the review. */
  reviewPrevious: 'Previous move',
  /** The button that goes one move on in the review. */
  reviewNext: 'Next move',
  /** The button that goes to the next guess in the review. */
  reviewNextGuess: 'Next guess',
  /** The button that returns from the review to the game. */
  reviewClose: 'Close the review',
  /** Says which move is under review. Flags are not counted among the moves. */
  reviewStep: phrase(
    (step: number, steps: number, position: string) => ({ step, steps, position }),
    'Move {step} of {steps}: {position}.',
  ),
  /** Judges that move. `percent` is its risk, and `lowest` that of the safest cell. */
  reviewVerdict: phrase(risksOf, {
    by: 'verdict',
    safe: 'A safe move.',
    forced: {
      by: 'wasSafest',
      true: 'A forced guess, with a {percent}% risk. No cell was safer.',
      other: 'A forced guess, with a {percent}% risk. The safest cell had {lowest}%.',
    },
    needless: 'A guess with a {percent}% risk, where a safe cell existed.',
    mine: 'This was sure to hit a mine.',
    other: 'This is too tangled to judge in time.',
  }),
  /** Describes a cell that was sure to be safe. */
  reviewSafe: 'safe cell',
};
