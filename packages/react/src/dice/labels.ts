import { phrase } from '../labels/phrase';

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b);

/** More dice than this are told by their total alone. */
const MAX_LISTED = 12;

export const diceLabels = {
  /** Names the dice for screen readers. */
  board: 'Dice',
  /** The button that throws the dice. */
  roll: 'Throw',
  /** Says what the dice show. */
  thrown: phrase(
    (faces: readonly number[], total: number) => ({
      faces: faces.join(' + '),
      total,
      listed: faces.length > 1 && faces.length <= MAX_LISTED,
    }),
    { by: 'listed', true: '{faces} = {total}', other: '{total}' },
  ),
  /** Stands in place of the total before the first throw. */
  notThrown: 'Not thrown yet.',
};

export type DiceLabelSet = typeof diceLabels;
