import { MAX_SIDE } from '../input';
import { dot } from '../numbers';
import { band, type Edges } from './edges';
import { ACROSS, extend, fitsIn, lineAt, SIDES, type Lattice, type Side } from './lattice';
import { bandOf, PLACES, rhythmOf, snap } from './rhythm';

const MAX_ROUNDS = 8;

/** Spreads a few cells over all the rows and columns that keep their rhythm. */
export function grow(edges: Edges, seed: Lattice): Lattice {
  let lattice = seed;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const before = lattice;
    for (const side of SIDES) lattice = moveSide(edges, lattice, side);
    if (lattice === before) break;
    lattice = snap(edges, lattice, 0.2);
  }
  return lattice;
}

function moveSide(edges: Edges, start: Lattice, side: Side): Lattice {
  const { direction } = side;
  const belongs = rhythmTest(edges, start, side);
  let lattice = start;
  while (lattice[direction].count > 2 && !belongs(lineAt(lattice, side, 0))) {
    lattice = extend(lattice, side, -1);
  }
  // The pitch is only good for so far: it is tuned again before the next round.
  const limit = Math.min(MAX_SIDE, Math.ceil(start[direction].count * 1.6));
  while (lattice[direction].count < limit) {
    const line = lineAt(lattice, side, 1);
    if (!fitsIn(line, edges) || !belongs(line)) break;
    lattice = extend(lattice, side, 1);
  }
  return lattice;
}

/** A row belongs where the lines between the columns run on through both of its halves. */
function rhythmTest(
  edges: Edges,
  lattice: Lattice,
  { direction }: Side,
): (line: Lattice) => boolean {
  const along = ACROSS[direction];
  const { start, pitch, count } = lattice[along];
  // From the middle of the first cell to that of the last, so that a frame counts for nothing.
  const axis = { start: start + pitch / 2, pitch, count: count - 1 };
  const { pattern } = rhythmOf(bandOf(edges, lattice, along), axis);
  const power = dot(pattern, pattern) / PLACES;
  return (line) =>
    [0.1, 0.5].every((from) => {
      const near = line[direction].start + from * line[direction].pitch;
      const half = rhythmOf(band(edges, along, near, near + 0.4 * line[direction].pitch), axis);
      const common = dot(half.pattern, pattern) / PLACES;
      return common > 0.1 * power && common > 0.35 * Math.sqrt(power * half.total);
    });
}
