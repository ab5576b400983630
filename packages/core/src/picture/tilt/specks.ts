import type { Direction } from '../lattice/lattice';
import type { Pixels } from '../pixels';

/**
 * Points on the edges that run roughly one way, measured from the picture's middle in halves of its
 * longer side: `across` the edges, and `along` them.
 */
export interface Specks {
  readonly across: readonly number[];
  readonly along: readonly number[];
  readonly weights: readonly number[];
}

const MAX_SPECKS = 12_000;
/** In levels of colour, over two pixels. */
const MIN_CHANGE = 7;

/** The points at which the colour changes most sharply in `direction`. */
export function findSpecks({ width, height, data }: Pixels, direction: Direction): Specks {
  const [length, lines] = direction === 'x' ? [width, height] : [height, width];
  const [step, lineStep] = direction === 'x' ? [4, 4 * width] : [4 * width, 4];
  const unit = Math.max(width, height) / 2;
  const changeAt = (at: number, over: number): number =>
    Math.max(
      Math.abs(data[at + over] - data[at - over]),
      Math.abs(data[at + 1 + over] - data[at + 1 - over]),
      Math.abs(data[at + 2 + over] - data[at + 2 - over]),
    );
  const [across, along, weights]: number[][] = [[], [], []];
  const changes = new Uint8Array(length);
  for (let line = 1; line < lines - 1; line += 2) {
    const first = line * lineStep;
    for (let at = 1; at < length - 1; at++) changes[at] = changeAt(first + at * step, step);
    for (let at = 2; at < length - 2; at++) {
      const before = changes[at - 1];
      const change = changes[at];
      const after = changes[at + 1];
      if (change < MIN_CHANGE || change <= before || change < after) continue;
      if (2 * changeAt(first + at * step, lineStep) > change) continue;
      const peak = at + (after - before) / (2 * (2 * change - before - after));
      across.push((peak + 0.5 - length / 2) / unit);
      along.push((line + 0.5 - lines / 2) / unit);
      weights.push(change / (change + 16));
    }
  }
  // By the golden ratio, which keeps step with no grid.
  const share = MAX_SPECKS / weights.length;
  return keepSpecks({ across, along, weights }, (speck) => (speck * 0.618034) % 1 < share);
}

export function keepSpecks(specks: Specks, isKept: (speck: number) => boolean): Specks {
  const keep = (values: readonly number[]): number[] => values.filter((_, speck) => isKept(speck));
  return { across: keep(specks.across), along: keep(specks.along), weights: keep(specks.weights) };
}
