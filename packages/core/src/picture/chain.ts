import { flood, range, SIDES, type Size } from '../base/grid';
import { clarityOf } from './clarity';
import { gather, groupOfEach, joinings, nearestPair, spread, type Group } from './groups';
import { cellBoxes, sizeOf, type Lattice } from './lattice/lattice';
import {
  chroma,
  distance,
  inner,
  lookAt,
  meanLook,
  spotsOf,
  nearestDistance,
  nearestIndex,
  type Look,
} from './looks';
import { least, mean, median, most, sum } from './numbers';
import type { Pixels } from './pixels';
import type { Naming } from './types';

const MAX_KINDS = 14;
const NOISE = 5;
/** The cost of a dot in mid-air, as minus the log of its chance. */
const FLOATING = 10;

export function readChain(pixels: Pixels, lattice: Lattice): Naming {
  const cols = lattice.x.count;
  const looks = cellBoxes(lattice).map((box) => lookAt(pixels, inner(box, 0.6), 3));
  const groups = findKinds(looks);
  const groupOf = groupOfEach(groups);
  const filled = findDots(groups, groupOf, cols);
  const dots = filled.filter((group) => !isSelection(group, filled, sizeOf(lattice)));
  const colors = dots.map(({ look }) => look);
  const colorOf = groups.map((group) => {
    const isSelected = filled.includes(group) && !dots.includes(group);
    return 1 + (isSelected ? nearestIndex(hueOf(group), dots.map(hueOf)) : dots.indexOf(group));
  });
  const seen = groupOf.map((group) => colorOf[group]);
  const cells = settle(seen, cols);
  const gap = dots.length > 1 ? nearestPair(dots)[2] : NOISE;
  const isOdd = (cell: number): boolean => {
    if (cells[cell] !== seen[cell]) return true;
    const away = nearestDistance(looks[cell], colors) / gap;
    const group = groups[groupOf[cell]];
    if (seen[cell]) return away > 0.4 || group.members.length === 1 || !dots.includes(group);
    // An odd look on top of a pile may be a dot of a rare colour.
    return (
      cells[cell + cols] !== 0 && group.members.length < 3 && groups.length > filled.length + 1
    );
  };
  const doubtful = range(cells.length).filter(isOdd);
  const regularity =
    (1 - doubtful.length / cells.length) ** 4 * clarityOf(pixels, lattice, groupOf);
  const plausibility = regularity * (dots.length < 2 ? 0.05 : dots.length > 8 ? 0.15 : 1);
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

/**
 * Parts the groups into dots and gaps in the likeliest way. Dots come in any order, while a gap
 * looks much like the gap above it, and never lies under a dot.
 */
function findDots(groups: readonly Group[], groupOf: readonly number[], cols: number): Group[] {
  const costOf = (dots: readonly Group[]): number => {
    const count = sum(dots.map(({ members }) => members.length));
    const costs = groupOf.map((index, cell) => {
      const group = groups[index];
      if (dots.includes(group)) return Math.log(count / group.members.length) + 0.1;
      if (cell < cols) return 0;
      const above = groups[groupOf[cell - cols]];
      return dots.includes(above)
        ? FLOATING
        : Math.min(FLOATING / 2, distance(group.look, above.look) / 12);
    });
    return sum(costs) + (dots.includes(groups[groupOf[groupOf.length - cols]]) ? 0 : FLOATING);
  };
  const improve = (dots: Group[]): Group[] => {
    const flips = groups.map((flipped) =>
      groups.filter((group) => dots.includes(group) !== (group === flipped)),
    );
    const best = least([dots, ...flips], costOf);
    return best === dots ? dots : improve(best);
  };
  // A painted backdrop is several groups, which only pay off as gaps together.
  const inBottomRow = groups.filter(({ members }) =>
    members.some((cell) => cell >= groupOf.length - cols),
  );
  return least([[...groups], inBottomRow].map(improve), costOf);
}

/** A colour that is one small patch, while others are strewn about, is the player's selection. */
function isSelection({ members }: Group, dots: readonly Group[], size: Size): boolean {
  const usual = median(dots.map((group) => group.members.length));
  if (dots.length < 3 || usual < 10 || members.length > usual / 2) return false;
  const left = new Set(members);
  flood(size, members[0], SIDES, (cell) => left.delete(cell));
  return left.size === 0;
}

/** The colour less its lightness, which a highlight changes. */
function hueOf({ look }: Group): Look {
  const color = meanLook(spotsOf(look));
  return color.map((value) => (100 * (value - mean(color))) / (chroma(color) + 20));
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
