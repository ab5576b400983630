import { MAX_SIDE } from '../input';
import { endOf, SIDES, type Axis, type Lattice, type Side } from './lattice';

/** The grid around two pieces of one grid that overlap or touch. It keeps the first one's lines. */
export function join(first: Lattice, second: Lattice): Lattice | undefined {
  const [x, y] = [joinAxes(first.x, second.x), joinAxes(first.y, second.y)];
  return x && y && { x, y };
}

function joinAxes({ start, pitch, count }: Axis, other: Axis): Axis | undefined {
  const ends = [other.start, endOf(other)].map((at) => (at - start) / pitch);
  const [from, to] = ends.map(Math.round);
  const isInStep = ends.every((at) => Math.abs(at - Math.round(at)) < 0.2);
  if (!isInStep || to - from !== other.count || to < 0 || from > count) return undefined;
  const first = Math.min(0, from);
  const lines = Math.max(count, to) - first;
  return lines > MAX_SIDE ? undefined : { start: start + first * pitch, pitch, count: lines };
}

/** The sides of a grid past which another piece of it lies. */
export function sidesPast(lattice: Lattice, piece: Lattice): Side[] {
  const whole = join(lattice, piece) ?? lattice;
  return SIDES.filter(({ direction, outward }) => {
    const [own, all] = [lattice[direction], whole[direction]];
    return (outward < 0 ? own.start - all.start : endOf(all) - endOf(own)) > own.pitch / 2;
  });
}
