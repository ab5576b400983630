import { range } from '@lights/core/internal';

/** The cycles of a press that is being shown, and the cell at which the last one began, while it is open. */
export interface Tracing {
  readonly cycles: number[][];
  readonly first: number | undefined;
}

/** The open cycle, from the cell at which it began. */
export function trailOf({ cycles, first }: Tracing): number[] {
  if (first === undefined) return [];
  const cycle = cycles.find((cells) => cells.includes(first)) ?? [first];
  const at = cycle.indexOf(first);
  return [...cycle.slice(at), ...cycle.slice(0, at)];
}

/**
 * The player taps a piece, then where it went, then where that one went. The first place again
 * closes the cycle. Any other place that was tapped before is taken back, with all after it.
 */
export function trace(tracing: Tracing, cell: number): Tracing {
  const trail = trailOf(tracing);
  const { cycles, first = cell } = tracing;
  if (cell === trail[0]) return { cycles, first: undefined };
  const others = cycles.filter((cells) => !cells.includes(first) && !cells.includes(cell));
  const next = trail.includes(cell) ? trail.slice(0, trail.indexOf(cell)) : [...trail, cell];
  return { cycles: [...others, next], first };
}

/** For each cell, the cell whose piece comes to it. */
export function sourcesOf(cycles: number[][], count: number): number[] {
  let sources = range(count);
  for (const cycle of cycles) {
    const moved = [...sources];
    cycle.forEach((cell, at) => (moved[cycle[(at + 1) % cycle.length]] = sources[cell]));
    sources = moved;
  }
  return sources;
}
