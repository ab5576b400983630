import { gather, spread } from '../groups';
import { distance, inner, lookAt, meanLook, spotsOf, texture, type Look } from '../looks';
import type { Pixels } from '../pixels';
import type { Edges } from './edges';
import { cellBoxes, type Lattice } from './lattice';

/** A picture, seen as cells of one grid. */
export interface Scene {
  readonly pixels: Pixels;
  readonly edges: Edges;
  /** Looks that are this near are the same. */
  readonly tolerance: number;
  readonly looksIn: (lattice: Lattice) => Look[];
}

export function sceneOf(pixels: Pixels, edges: Edges, start: Lattice): Scene {
  const known = new Map<number, Look>();
  const looksIn = (lattice: Lattice): Look[] =>
    cellBoxes(lattice).map((box) => {
      const key = Math.round(box[1] + 0.123) * 1e6 + Math.round(box[0] + 0.123);
      const look = known.get(key) ?? lookAt(pixels, inner(box, 0.8), 5);
      known.set(key, look);
      return look;
    });
  return { pixels, edges, looksIn, tolerance: 4 + 0.1 * spread(looksIn(start)) };
}

/** The looks that the cells keep to. */
export function kindsIn(scene: Scene, lattice: Lattice, holes: readonly number[] = []): Look[] {
  const looks = scene.looksIn(lattice).filter((_, cell) => !holes.includes(cell));
  return gather(looks, scene.tolerance / 2).map(({ look }) => look);
}

/** Whether a place shows nothing but the page. */
export function isBare(look: Look, page: Look, tolerance: number): boolean {
  return distance(meanLook(spotsOf(look)), page) + texture(look) < tolerance / 2;
}
