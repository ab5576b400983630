import { range, type Size } from '../../base/grid';
import { FLAGGED, HIDDEN, indexesOf } from '../../mines/cells';
import { groupOfEach } from '../groups';
import { cellBoxes, sizeOf, type Lattice } from '../lattice/lattice';
import { distance } from '../looks';
import { shareOf } from '../numbers';
import type { Pixels } from '../pixels';
import type { Naming } from '../types';
import { findDoubts, repair } from './doubt';
import { faceOf } from './ink';
import { findKinds, type Kind } from './kinds';
import { nameKinds } from './naming';

/** A smaller grid is more likely a keypad or a table than a game. */
const MIN_CELLS = 25;
const HOPELESS = 0.02;

export function readMines(pixels: Pixels, lattice: Lattice): Naming {
  const size = sizeOf(lattice);
  const faces = cellBoxes(lattice).map((box) => faceOf(pixels, box));
  const first = readKinds(size, findKinds(faces, 1));
  if (!first.doubtful.length || first.plausibility < HOPELESS) return first;
  // Two tiny digits, or tiles with a faint bevel, may have been taken for one kind.
  const second = readKinds(size, findKinds(faces, 2));
  return second.doubtful.length < first.doubtful.length / 2 ? second : first;
}

function readKinds(size: Size, kinds: readonly Kind[]): Naming {
  const namer = nameKinds(size, kinds);
  const { cells } = namer;
  const all = range(cells.length);
  const countBroken = (): number => all.filter(namer.breaksRule).length;
  const isHopeless = countBroken() > 0.1 * cells.length;
  const doubtful = new Set(
    isHopeless ? all : [...repair(kinds, namer), ...findDoubts(size, kinds, namer)],
  );

  const flags = indexesOf(cells, FLAGGED);
  const numbers = cells.filter((name) => name > 0).length;
  const marks = kinds.filter(({ isBlank }) => !isBlank).map(({ members }) => members);
  const lone = marks.filter(({ length }) => length === 1).length;
  const shown = cells.filter((name) => name !== HIDDEN).length;
  // Hidden tiles may bear a pattern or two. Many different marks that mean nothing are text.
  const ornaments = kinds.filter(({ isBlank }, kind) => !isBlank && namer.names[kind] === HIDDEN);
  const unexplained = lone + ornaments.slice(2).flatMap(({ members }) => members).length / 2;
  const faults = (4 * countBroken() + unexplained + doubtful.size) / (shown + 0.2 * cells.length);
  const groups = lookAlikes(kinds, namer.names);
  const isFresh = shareOf(groups, (group) => group === 0) > 0.95;
  const evidence = (numbers ? 1 : isFresh ? 0.3 : 0.05) * (cells.length < MIN_CELLS ? 0.1 : 1);

  // Flags all over, or many broken rules: this skin may not have been understood.
  const isLost = flags.length > 2 * numbers || !cells.includes(HIDDEN);
  if (isLost || countBroken() > 0.03 * cells.length)
    marks.flat().forEach((cell) => doubtful.add(cell));
  return {
    cells: cells.map((name) => Math.max(name, HIDDEN)),
    flags,
    doubtful: !numbers && !isFresh ? all : all.filter((cell) => doubtful.has(cell)),
    groups,
    plausibility: evidence * Math.exp(-2.5 * faults),
  };
}

/** Kinds are cut finer than the eye does: this joins those of one name that look much the same. */
function lookAlikes(kinds: readonly Kind[], names: readonly number[]): number[] {
  const groups: { name: number; first: Kind; members: number[] }[] = [];
  kinds.forEach((kind, index) => {
    const isAlike = ({ name, first }: (typeof groups)[number]): boolean =>
      name === names[index] &&
      first.isBlank === kind.isBlank &&
      distance(first.look, kind.look) < 25;
    const group = groups.find(isAlike);
    if (group) group.members.push(...kind.members);
    else groups.push({ name: names[index], first: kind, members: [...kind.members] });
  });
  return groupOfEach(groups);
}
