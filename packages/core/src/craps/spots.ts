import { BET_NAMES, BET_RULES } from './table';
import type { Spot } from './types';

/** Everywhere that chips can stand. A code names a spot by its index: add new ones at the end. */
export const SPOTS: readonly Spot[] = BET_NAMES.flatMap((bet) =>
  BET_RULES[bet].numbers.map((number) => ({ bet, number })),
);
