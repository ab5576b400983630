import { frameLabels } from '../frame/labels';

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b);

export const diceBoardLabels = {
  roll: 'Throw',
  /** Tells a screen reader what the dice show. */
  thrown: (faces: readonly number[], total: number): string =>
    faces.length > 1 ? `${faces.join(' + ')} = ${total}.` : `${total}.`,
};

export const diceLabels = { ...frameLabels, ...diceBoardLabels, total: 'Total', rolls: 'Throws' };

export type DiceBoardLabels = Readonly<typeof diceBoardLabels>;
export type DiceLabels = Readonly<typeof diceLabels>;
