import { saveFailed } from '../frame/labels';

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b);

export const diceBoardLabels = { board: 'Dice', roll: 'Throw' };

/** Says what the dice show. */
export const thrown = (faces: readonly number[], total: number): string =>
  faces.length > 1 && faces.length < 13 ? `${faces.join(' + ')} = ${total}` : `${total}`;

export const diceLabels = { ...diceBoardLabels, thrown, notThrown: 'Not thrown yet.', saveFailed };

export type DiceBoardLabels = Readonly<typeof diceBoardLabels>;
export type DiceLabels = Readonly<typeof diceLabels>;
