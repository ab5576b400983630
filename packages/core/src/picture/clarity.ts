import { cellBoxes, type Lattice } from './lattice/lattice';
import { distance, inner, lookAt, meanLook, type Look } from './looks';
import { mean } from './numbers';
import { clamp, type Pixels } from './pixels';

/**
 * From 0 to 1: how well the names account for all that the cells show. They do on a board. In text
 * or a table, cells of one name differ about as much as any two.
 */
export function clarityOf(pixels: Pixels, lattice: Lattice, names: readonly number[]): number {
  const looks = cellBoxes(lattice).map((box) => lookAt(pixels, inner(box, 0.85), 5));
  const scatter = (some: Look[]): number[] => {
    const centre = meanLook(some);
    return some.map((look) => distance(look, centre));
  };
  // A name that one cell has to itself accounts for nothing.
  const shared = [...new Set(names)].filter(
    (name) => names.indexOf(name) < names.lastIndexOf(name),
  );
  const within = shared.flatMap((name) => scatter(looks.filter((_, cell) => names[cell] === name)));
  const unexplained = (mean(within) + 1) / (mean(scatter(looks)) + 1);
  return clamp((0.75 - unexplained) / 0.45, 0, 1);
}
