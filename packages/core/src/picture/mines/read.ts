import { range, type Size } from '../../grid';
import { FLAGGED, HIDDEN, indexesOf } from '../../mines/cells';
import { readView, toPosition } from '../../mines/solver/position';
import { tallyClues } from '../../mines/solver/tally';
import { startBudget, unlessTangled } from '../../mines/solver/budget';
import { groupOfEach } from '../groups';
import { sizeOf, type Lattice } from '../lattice/lattice';
import { distance } from '../looks';
import type { Pixels } from '../pixels';
import type { Naming } from '../types';
import { NAMES } from './costs';
import { findKinds, type Kind } from './kinds';
import { nameKinds, type Namer } from './naming';

/** Another name that costs no more than this is a reason for doubt. */
const DOUBT = 2;
/** A smaller grid of like cells is no sign of a game that has yet to start. */
const MIN_FRESH_CELLS = 36;
const MAX_REPAIRS = 30;

export function readMines(pixels: Pixels, lattice: Lattice): Naming {
  const size = sizeOf(lattice);
  const kinds = findKinds(pixels, lattice);
  const namer = nameKinds(size, kinds);
  const { cells, around } = namer;
  const all = range(cells.length);
  const doubtful = new Set<number>();
  const doubt = (some: readonly number[]): void => some.forEach((cell) => doubtful.add(cell));

  const fits = (): boolean => findClash(size, cells) === undefined;
  if (!fits()) doubt(repair(kinds, namer, fits));
  const clash = findClash(size, cells);
  const broken = all.filter((cell) => namer.breaksRule(cell) || cell === clash);
  for (const cell of broken) doubt([cell, ...around[cell]]);
  for (const { kind, name, cost } of renamings(kinds, namer).slice(0, MAX_REPAIRS)) {
    if (cost < DOUBT && (clash !== undefined || holdsWith(namer, kind, name, fits)))
      doubt(kinds[kind].members);
  }

  const flags = indexesOf(cells, FLAGGED);
  const numbers = cells.filter((name) => name > 0).length;
  const isFresh = kinds[0].members.length > 0.95 * cells.length && cells.length >= MIN_FRESH_CELLS;
  const lone = kinds.filter(({ members, isBlank }) => !isBlank && members.length === 1).length;
  const shown = cells.filter((name) => name !== HIDDEN).length;
  const faults = (4 * broken.length + lone + doubtful.size) / (shown + 0.2 * cells.length);
  const soundness = Math.exp(-2 * faults);
  // Far more flags than numbers, or many broken rules: this skin was not understood.
  if (flags.length > 2 * numbers || broken.length > 0.03 * cells.length) {
    doubt(kinds.flatMap(({ members, isBlank }) => (isBlank ? [] : members)));
  }
  return {
    cells: cells.map((name) => Math.max(name, HIDDEN)),
    flags,
    doubtful: all.filter((cell) => doubtful.has(cell)),
    groups: lookAlikes(kinds, namer.names),
    plausibility: soundness * (numbers ? 1 : isFresh ? 0.3 : 0.05),
  };
}

/** A number around which no layout of mines fits, whatever their total. */
function findClash({ rows, cols }: Size, cells: readonly number[]): number | undefined {
  const view = {
    rows,
    cols,
    mines: 0,
    cells: cells.map((name) => Math.max(name, HIDDEN)),
    flags: [],
  };
  let steps = 0;
  // A clock that counts its own readings, so that a picture always reads the same.
  const spend = startBudget({ timeMs: 10, now: () => steps++ });
  const tallies = unlessTangled(() => tallyClues(toPosition(readView(view)).clues, spend));
  return Array.isArray(tallies) ? undefined : tallies?.source;
}

/** Each other name for each kind, the cheapest first. */
function renamings(
  kinds: readonly Kind[],
  { names, costOfRenaming }: Namer,
): { kind: number; name: number; cost: number }[] {
  return range(kinds.length)
    .flatMap((kind) =>
      NAMES.filter((name) => name !== names[kind]).map((name) => ({
        kind,
        name,
        cost: costOfRenaming(kind, name),
      })),
    )
    .sort((first, second) => first.cost - second.cost);
}

function holdsWith(
  { names, rename }: Namer,
  kind: number,
  name: number,
  test: () => boolean,
): boolean {
  const present = names[kind];
  rename(kind, name);
  const holds = test();
  rename(kind, present);
  return holds;
}

/** Renames one kind so that a layout fits, if that can be done, and gives its cells. */
function repair(kinds: readonly Kind[], namer: Namer, fits: () => boolean): number[] {
  const found = renamings(kinds, namer)
    .slice(0, MAX_REPAIRS)
    .find(({ kind, name }) => holdsWith(namer, kind, name, fits));
  if (!found) return [];
  namer.rename(found.kind, found.name);
  return kinds[found.kind].members;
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
