import type { Size } from '@lights/core';

const digitsOf = (count: number): string =>
  [...`${Math.min(99, Math.ceil(count))}`.padStart(3, '0')].join('.');

/** A board's size in cells, up to 99 a side, as the attributes that `digits.css` reads. */
export const spanOf = ({ rows, cols }: Size): Record<'data-x' | 'data-y', string> => ({
  // A tall board gets smaller cells too.
  'data-x': digitsOf(Math.max(3, cols, rows * 0.8)),
  'data-y': digitsOf(rows),
});
