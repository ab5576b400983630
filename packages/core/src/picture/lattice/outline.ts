import { gather, spread } from '../groups';
import { MAX_SIDE } from '../input';
import { distance, inner, lookAt, nearestDistance, texture, type Look } from '../looks';
import { shareOf } from '../numbers';
import type { Pixels } from '../pixels';
import { band, type Edges } from './edges';
import {
  ACROSS,
  cellBoxes,
  endOf,
  extend,
  fitsIn,
  lineAt,
  SIDES,
  type Lattice,
  type Side,
} from './lattice';
import { range } from '../../grid';

interface Scene {
  readonly pixels: Pixels;
  readonly edges: Edges;
  /** Looks that are this near are the same. */
  readonly tolerance: number;
  readonly looksIn: (lattice: Lattice) => Look[];
}

/** Settles the outermost rows and columns by how their cells look, where lines do not tell. */
export function settleOutline(pixels: Pixels, edges: Edges, start: Lattice): Lattice {
  const known = new Map<number, Look>();
  const looksIn = (lattice: Lattice): Look[] =>
    cellBoxes(lattice).map((box) => {
      const key = Math.round(box[1] + 0.123) * 1e6 + Math.round(box[0] + 0.123);
      const look = known.get(key) ?? lookAt(pixels, inner(box, 0.8), 5);
      known.set(key, look);
      return look;
    });
  const scene = { pixels, edges, looksIn, tolerance: 4 + 0.1 * spread(looksIn(start)) };
  let lattice = start;
  for (const side of SIDES) lattice = dropStrangers(scene, lattice, side);
  for (const side of [...SIDES, ...SIDES]) lattice = addFamiliar(scene, lattice, side);
  return lattice;
}

function kindsIn({ looksIn, tolerance }: Scene, lattice: Lattice): Look[] {
  return gather(looksIn(lattice), tolerance / 2).map(({ look }) => look);
}

/** Drops a line of buttons or labels: cells that are unlike the rest, and not all of one kind. */
function dropStrangers(scene: Scene, start: Lattice, side: Side): Lattice {
  let lattice = start;
  for (let dropped = 0; dropped < 3 && lattice[side.direction].count > 3; dropped++) {
    const rest = extend(lattice, side, -1);
    const kinds = kindsIn(scene, rest);
    const looks = scene.looksIn(lineAt(lattice, side, 0));
    const strange = shareOf(looks, (look) => nearestDistance(look, kinds) > scene.tolerance);
    const isUniform = looks.every((look) => distance(look, looks[0]) < scene.tolerance / 2);
    if (strange < 0.7 || isUniform) break;
    lattice = rest;
  }
  return lattice;
}

/**
 * Adds lines of cells that look like those inside. A flat line might be the page around the
 * board: it counts only where more of the board, or the board's rim, comes after it.
 */
function addFamiliar(scene: Scene, start: Lattice, side: Side): Lattice {
  const { pixels, edges, tolerance, looksIn } = scene;
  const kinds = kindsIn(scene, start);
  const isOpen = !hasRim(edges, start, side);
  let lattice = start;
  for (let steps = 1; start[side.direction].count + steps <= MAX_SIDE; steps++) {
    const line = lineAt(start, side, steps);
    if (!fitsIn(line, pixels)) break;
    const looks = looksIn(line);
    const familiar = looks.filter((look) => nearestDistance(look, kinds) < tolerance);
    if (familiar.length < 0.8 * looks.length) break;
    const isFlat = familiar.every(
      (look) => texture(look) < 1.5 * tolerance && distance(look, familiar[0]) < 2 * tolerance,
    );
    if (isFlat && !isOpen) break;
    const reached = extend(start, side, steps);
    if (!isFlat || hasRim(edges, reached, side)) lattice = reached;
    if (isFlat && lattice === reached) break;
  }
  return lattice;
}

/** Whether an edge runs all along this side. */
function hasRim(edges: Edges, lattice: Lattice, { direction, outward }: Side): boolean {
  const axis = lattice[direction];
  const { start, pitch, count } = lattice[ACROSS[direction]];
  const at = outward < 0 ? axis.start : endOf(axis);
  const reach = Math.max(2, 0.15 * axis.pitch);
  const isEdged = (cell: number): boolean => {
    const near = start + (cell + 0.3) * pitch;
    return (
      2 * reach * band(edges, direction, near, near + 0.4 * pitch)(at - reach, at + reach) > 0.3
    );
  };
  return shareOf(range(count), isEdged) > 0.9;
}
