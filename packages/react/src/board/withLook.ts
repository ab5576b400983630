import type { CellProps, Draw } from './types';

/** Adds how each cell looks to what it is called. */
export function withLook<Value>(
  draw: Draw<Value>,
  look: (value: Value, cell: number) => CellProps,
): Draw<Value> {
  return (value, cell) => {
    const own = draw(value, cell);
    return own && Object.assign(own, look(value, cell));
  };
}
