import { range } from '../grid';
import { gather, groupOfEach, joinings, nearestPair, spread, type Group } from './groups';
import { cellBoxes, type Lattice } from './lattice/lattice';
import { distance, inner, lookAt, nearestDistance, nearestIndex, type Look } from './looks';
import { mean, most, shareOf } from './numbers';
import type { Pixels } from './pixels';
import type { Naming } from './types';

const MAX_KINDS = 14;
const NOISE = 5;

export function readChain(pixels: Pixels, lattice: Lattice): Naming {
  const cols = lattice.x.count;
  const looks = cellBoxes(lattice).map((box) => lookAt(pixels, inner(box, 0.6), 3));
  const groups = findKinds(looks);
  const groupOf = groupOfEach(groups);
  const dots = findDots(groups, groupOf, cols);
  const colors = dots.map(({ look }) => look);
  const seen = groupOf.map((group) => dots.indexOf(groups[group]) + 1);
  const cells = settle(seen, cols);
  const gap = dots.length > 1 ? nearestPair(dots)[2] : NOISE;
  const isOdd = (cell: number): boolean => {
    if (cells[cell] !== seen[cell]) return true;
    const away = nearestDistance(looks[cell], colors) / gap;
    const { members } = groups[groupOf[cell]];
    if (seen[cell]) return away > 0.4 || members.length === 1;
    const isOnPile = cells[cell + cols] !== 0;
    return (
      isOnPile &&
      members.length < 3 &&
      shareOf(seen, (color) => !color) * seen.length > members.length
    );
  };
  const doubtful = range(cells.length).filter(isOdd);
  const regularity = (1 - doubtful.length / cells.length) ** 4;
  const plausibility = regularity * (dots.length < 2 ? 0.05 : dots.length > 8 ? 0.3 : 1);
  return { cells, doubtful, groups: groupOf, plausibility };
}

/** The grouping in which cells are nearest to their own kind, and farthest from the next. */
function findKinds(looks: readonly Look[]): Group[] {
  const steps = joinings(looks, gather(looks, Math.max(NOISE, 0.05 * spread(looks))));
  const choices = steps.filter(({ length }) => length > 1 && length <= MAX_KINDS);
  if (!choices.length) return steps[0];
  return most(choices, (groups) => {
    const centres = groups.map(({ look }) => look);
    const clarity = groups.flatMap(({ members, look: own }) => {
      const others = centres.filter((look) => look !== own);
      const next = others[nearestIndex(own, others)];
      return members.map((cell) =>
        members.length > 1
          ? 1 - (distance(looks[cell], own) + NOISE) / (distance(looks[cell], next) + 1)
          : 0.3,
      );
    });
    return mean(clarity);
  });
}

/** Gaps lie above dots: so the bottom left cell is a dot, and so is what mostly lies under dots. */
function findDots(groups: readonly Group[], groupOf: readonly number[], cols: number): Group[] {
  const dots = new Set([groups[groupOf[groupOf.length - cols]]]);
  const bearsDot = (cell: number): boolean => {
    for (let above = cell - cols; above >= 0; above -= cols) {
      if (dots.has(groups[groupOf[above]])) return true;
    }
    return false;
  };
  for (let known = 0; known < dots.size;) {
    known = dots.size;
    for (const group of groups) if (shareOf(group.members, bearsDot) > 0.2) dots.add(group);
  }
  return groups.filter((group) => dots.has(group));
}

/** Lets the dots fall and the columns close up, as `create` asks. */
function settle(seen: readonly number[], cols: number): number[] {
  const rows = seen.length / cols;
  const cells = seen.map(() => 0);
  range(cols)
    .map((col) =>
      range(rows)
        .map((row) => seen[(rows - 1 - row) * cols + col])
        .filter(Boolean),
    )
    .filter((pile) => pile.length)
    .forEach((pile, col) =>
      pile.forEach((color, row) => (cells[(rows - 1 - row) * cols + col] = color)),
    );
  return cells;
}
