import { BET_NAMES, BET_RULES } from './table';
import type { Spot } from './types';

/**
 * Every place on the table where chips can stand, in a fixed order. Give each to {@link viewSpot}.
 */
export const SPOTS: readonly Spot[] = BET_NAMES.flatMap((bet) =>
  // A code names a spot by its index: add new ones at the end.
  BET_RULES[bet].numbers.map((number) => ({ bet, number })),
);
