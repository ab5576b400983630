import { spread } from '../groups';
import { distance, lookAt } from '../looks';
import { least, mean, sum } from '../numbers';
import { shrink, type Pixels } from '../pixels';
import type { Edges } from './edges';
import { cellBoxes, DIRECTIONS, scale, type Axis, type Lattice } from './lattice';
import { bandOf, PLACES, rhythmOf } from './rhythm';
import { MAX_ASPECT } from './seeds';

const MAX_COMPARED = 60;
/** Large cells are compared in a picture that is this much smaller. */
const COARSENESS = 4;

/**
 * Edges alone do not tell the middle of a cell from the line between two. But true cells come in
 * a few kinds, while cells cut half a step out are mixtures, and come in many.
 */
export function phaseChooser(pixels: Pixels, edges: Edges): (lattice: Lattice) => Lattice[] {
  const coarse = shrink(pixels, COARSENESS);
  const varietyOf = (lattice: Lattice): number =>
    lattice.x.pitch < 10 * COARSENESS
      ? variety(pixels, lattice)
      : variety(coarse, scale(lattice, 1 / COARSENESS));
  const both = (axis: Axis): Axis[] => [
    axis,
    { start: axis.start - axis.pitch / 2, pitch: axis.pitch, count: axis.count + 1 },
  ];
  return (lattice) => {
    const choices = both(lattice.x).flatMap((x) => both(lattice.y).map((y) => ({ x, y })));
    const best = least(choices, (choice) => varietyOf(choice) - 0.15 * edgesAtRim(edges, choice));
    // The halves of wide cells show too little to tell, so both are read.
    const isWide = lattice.x.pitch > MAX_ASPECT * lattice.y.pitch;
    return isWide ? choices.filter(({ y }) => y.start === best.y.start) : [best];
  };
}

/** The entropy of the cells' looks. */
function variety(pixels: Pixels, lattice: Lattice): number {
  const boxes = cellBoxes(lattice);
  const step = Math.max(1, boxes.length / MAX_COMPARED);
  const looks = Array.from({ length: Math.min(boxes.length, MAX_COMPARED) }, (_, index) =>
    lookAt(pixels, boxes[Math.floor(index * step)], 4),
  );
  const width = 2 + 0.15 * spread(looks);
  const likeness = looks.map((look) =>
    mean(looks.map((other) => Math.exp(-((distance(look, other) / width) ** 2)))),
  );
  return -mean(likeness.map(Math.log));
}

/** From -2 to 2: how far the edges lie at the rims of the cells, as they mostly do. */
function edgesAtRim(edges: Edges, lattice: Lattice): number {
  const leanings = DIRECTIONS.map((direction) => {
    const { pattern } = rhythmOf(bandOf(edges, lattice, direction), lattice[direction]);
    const atRim = pattern.map((value, place) => value * Math.cos((2 * Math.PI * place) / PLACES));
    return sum(atRim) / (sum(pattern.map(Math.abs)) || 1);
  });
  return sum(leanings);
}
