import { spread } from '../groups';
import { MAX_SIDE } from '../input';
import { distance, inner, nearestDistance, texture, type Look } from '../looks';
import { shareOf } from '../numbers';
import type { Pixels } from '../pixels';
import type { Edges } from './edges';
import {
  cellBoxes,
  extend,
  fitsIn,
  latticeIn,
  lineAt,
  SIDES,
  type Lattice,
  type Side,
} from './lattice';
import { busyness, FAINT_RIM, hasRim, isRuled } from './rims';
import { isBare, kindsIn, sceneOf, type Scene } from './scene';
import { gutterOf, surroundOf } from './surround';

/** In cells, between a board and its frame. */
const MAX_PADDING = 0.8;

/** Settles the outermost rows and columns by how their cells look, where lines do not tell. */
export function settleOutline(pixels: Pixels, edges: Edges, start: Lattice): Lattice {
  const scene = sceneOf(pixels, edges, start);
  let lattice = start;
  for (const side of SIDES) lattice = dropStrangers(scene, lattice, side);
  let kinds = kindsIn(scene, lattice);
  for (const side of [...SIDES, ...SIDES]) {
    const wider = addFamiliar(scene, kinds, lattice, side);
    if (wider !== lattice) [lattice, kinds] = [wider, kindsIn(scene, wider)];
  }
  return lattice;
}

/** Adds the lines in which a few cells stand among holes, as at the tips of a diamond. */
export function addRagged(pixels: Pixels, edges: Edges, start: Lattice): Lattice {
  const scene = sceneOf(pixels, edges, start);
  const page = gutterOf(pixels, start) ?? surroundOf(pixels, start);
  if (!page) return start;
  const isHole = (look: Look): boolean => isBare(look, page, scene.tolerance);
  const tiles = kindsIn(scene, start).filter((look) => !isHole(look));
  const isTile = (look: Look): boolean =>
    !isHole(look) && nearestDistance(look, tiles) < scene.tolerance / 2;
  const goesOn = (lattice: Lattice, side: Side): boolean => {
    const line = lineAt(lattice, side, 1);
    if (lattice[side.direction].count >= MAX_SIDE || !fitsIn(line, pixels)) return false;
    const looks = scene.looksIn(line);
    const boxes = cellBoxes(line);
    const isWhole = (look: Look, cell: number): boolean =>
      isTile(look) &&
      [side, ...flanksOf(side)].filter((wall) => hasRim(edges, latticeIn(boxes[cell], 1, 1), wall))
        .length > 1;
    return looks.some(isWhole) && looks.every((look) => isTile(look) || isHole(look));
  };
  let lattice = start;
  for (const side of [...SIDES, ...SIDES]) {
    while (goesOn(lattice, side)) lattice = extend(lattice, side, 1);
  }
  return lattice;
}

/** Adds the rows above and the columns to the right that a game of Big Chain has left empty. */
export function addEmptied(pixels: Pixels, edges: Edges, start: Lattice): Lattice {
  const scene = sceneOf(pixels, edges, start);
  const kinds = kindsIn(scene, start);
  const isFramed = (lattice: Lattice, side: Side): boolean =>
    hasRim(edges, lattice, side, FAINT_RIM, MAX_PADDING);
  const fill = (lattice: Lattice, side: Side): Lattice => {
    const isPlain = (from: Lattice, towards: Side): boolean =>
      judge(scene, kinds, lineAt(from, towards, 1), towards) === 'plain';
    // Room on the other side too is a margin.
    if (isPlain(lattice, { ...side, outward: side.outward < 0 ? 1 : -1 })) return lattice;
    let filled = lattice;
    while (filled[side.direction].count < MAX_SIDE && isPlain(filled, side))
      filled = extend(filled, side, 1);
    const line = lineAt(filled, side, 0);
    return [side, ...flanksOf(side)].every((wall) => isFramed(line, wall)) ? filled : lattice;
  };
  return fill(fill(start, { direction: 'y', outward: -1 }), { direction: 'x', outward: 1 });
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
 * Adds lines of cells that look like those inside. A plain line might be the page around the
 * board: it counts only where more of the board, or the board's rim, comes after it.
 */
function addFamiliar(scene: Scene, kinds: readonly Look[], start: Lattice, side: Side): Lattice {
  const { edges } = scene;
  let lattice = start;
  for (let steps = 1; start[side.direction].count + steps <= MAX_SIDE; steps++) {
    const line = lineAt(start, side, steps);
    const verdict = judge(scene, kinds, line, side);
    if (verdict === 'foreign') break;
    if (verdict === 'plain') {
      const isWalled = flanksOf(side).every((flank) => hasRim(edges, line, flank, FAINT_RIM));
      if (!isWalled && hasRim(edges, extend(start, side, steps - 1), side)) break;
      if (!isWalled || !hasRim(edges, line, side)) continue;
    }
    lattice = extend(start, side, steps);
  }
  return lattice;
}

function flanksOf({ direction }: Side): Side[] {
  return SIDES.filter((other) => other.direction !== direction);
}

function judge(
  scene: Scene,
  kinds: readonly Look[],
  line: Lattice,
  side: Side,
): 'cells' | 'plain' | 'foreign' {
  const { pixels, edges, tolerance, looksIn } = scene;
  if (!fitsIn(line, pixels)) return 'foreign';
  const looks = looksIn(line);
  const isBusy = cellBoxes(line).map((box) => busyness(edges, inner(box, 0.7)) > 0.04);
  const isFamiliar = (look: Look): boolean => nearestDistance(look, kinds) < tolerance;
  const hasTwin = (look: Look): boolean =>
    looks.some((other) => other !== look && distance(look, other) < tolerance / 2);
  const familiar = looks.filter(isFamiliar);
  const strangers = shareOf(
    looks,
    (look, cell) => isBusy[cell] && !isFamiliar(look) && !hasTwin(look),
  );
  if (!familiar.length || strangers > 0.25) return 'foreign';
  const isMostlyFamiliar = familiar.length >= 0.8 * looks.length;
  if (familiar.some((look) => texture(look) > 1.5 * tolerance)) return 'cells';
  if (!isMostlyFamiliar) return 'foreign';
  if (spread(familiar) > 2 * tolerance || isRuled(edges, line, side)) return 'cells';
  return isBusy.includes(true) ? 'foreign' : 'plain';
}
