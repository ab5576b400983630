import type { ToggleOptions } from '@lights/core';
import { presetOf, type VariantName } from '../play/variants';
import { starsOf, type Results } from '../storage/results';

export interface Level {
  /** From 1. It names the level's route, its result and its seed. */
  readonly number: number;
  readonly variant: VariantName;
  readonly par: number;
}

// Stored results name these levels by number: add at the end, and change none.
const PARS: readonly (readonly [VariantName, ...number[]])[] = [
  ['simple', 1, 2, 3, 4],
  ['classic', 2, 3, 4, 6],
  ['mini', 3, 4, 5, 6],
  ['deluxe', 3, 5, 6, 8],
  ['merlin', 3, 4, 5, 7],
  ['hex', 3, 5, 7, 9],
  ['tricolor', 4, 6, 8, 10],
  ['knight', 4, 5, 7, 9],
  ['litOnly', 4, 6, 8, 10],
  ['cube', 4, 6, 8, 11],
  ['lines', 4, 6, 9, 12],
  ['classic', 9, 11, 13, 15],
];

export const CHAPTERS: readonly (readonly Level[])[] = PARS.map(([variant, ...pars], chapter) =>
  pars.map((par, index) => ({ number: chapter * pars.length + index + 1, variant, par })),
);

export const LEVELS = CHAPTERS.flat();

export const levelId = ({ number }: Level): string => `campaign/${number}`;

export function levelOptions(level: Level): ToggleOptions {
  return { preset: presetOf(level.variant), par: level.par, seed: levelId(level) };
}

export const levelStars = (level: Level, results: Results): number =>
  starsOf(results[levelId(level)], level.par);

export const totalStars = (results: Results): number =>
  LEVELS.reduce((sum, level) => sum + levelStars(level, results), 0);
