import { range } from '@lights/core/internal';
import { FLAGGED, HIDDEN } from '@lights/core/mines';
import type { KeyboardEvent } from 'react';

const DIGITS = range(9).map((shown) => [shown, `${shown}`] as const);

/** What a cell can be made, each with its label. */
export const BRUSHES = [[HIDDEN, 'Hidden'] as const, [FLAGGED, 'Flag'] as const, ...DIGITS];

const KEYS = new Map<string, number>([
  ...DIGITS.map(([shown, key]) => [key, shown] as const),
  ['f', FLAGGED],
  ['h', HIDDEN],
  ['backspace', HIDDEN],
  ['delete', HIDDEN],
]);

export function brushOfKey({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): number | undefined {
  return ctrlKey || metaKey || altKey ? undefined : KEYS.get(key.toLowerCase());
}
