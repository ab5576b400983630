import { AROUND, flood, range, type Size } from '../../base/grid';
import { FLAGGED, HIDDEN } from '../../mines/cells';
import { groupOfEach } from '../groups';
import { nearestDistance, nearestIndex } from '../looks';
import { least } from '../numbers';
import { NAMES } from './costs';
import { SAME_TILE, type Kind } from './kinds';
import { createNamer, type Namer } from './namer';

const KINDS_TRIED_IN_FULL = 5;
const PATCHES_TRIED = 20;
const SPLITS_SOLVED = 4;
const NO_LAYOUT = 12;
const MAX_ROUNDS = 5;

/** Gives each kind the name with which the board costs least. */
export function nameKinds(size: Size, kinds: readonly Kind[]): Namer {
  const namer = createNamer(size, kinds);
  const patches = blankPatches(size, kinds);
  const searchFrom = (allowed: readonly number[]): { names: number[]; cost: number } => {
    kinds.forEach(({ costs }, kind) => {
      const likeliest = least(allowed, (name) => costs.get(name) ?? 0);
      namer.rename(kind, likeliest);
    });
    splitBlanks(kinds, namer);
    for (const patch of patches) openIfCheaper(patch, namer);
    renameOneByOne(namer);
    return { names: [...namer.names], cost: fullCost(namer) };
  };
  // Unclear digits that start as flags hold each other there, so they also start as digits.
  const results = [NAMES, NAMES.filter((name) => name > 0)].map(searchFrom);
  least(results, ({ cost }) => cost).names.forEach((name, kind) => namer.rename(kind, name));
  unflagOrnaments(kinds, namer);
  return namer;
}

/** The pattern on a hidden tile is now a mark and now none, as the pixels fall. It is no flag. */
function unflagOrnaments(kinds: readonly Kind[], { names, rename }: Namer): void {
  const hidden = kinds.filter((_, kind) => names[kind] === HIDDEN).map(({ look }) => look);
  kinds.forEach(({ look }, kind) => {
    if (names[kind] === FLAGGED && nearestDistance(look, hidden) < SAME_TILE) rename(kind, HIDDEN);
  });
}

/** Tries every way to part the commonest blank kinds into hidden and open. Rarer ones follow. */
function splitBlanks(kinds: readonly Kind[], namer: Namer): void {
  const blanks = kinds.filter(({ isBlank }) => isBlank);
  const leaders = blanks.slice(0, KINDS_TRIED_IN_FULL).map(({ look }) => look);
  const leaderOf = blanks.map(({ look }) => nearestIndex(look, leaders));
  const apply = (openOnes: number): void =>
    leaderOf.forEach((leader, kind) => namer.rename(kind, (openOnes >> leader) & 1 ? 0 : HIDDEN));
  const splits = range(2 ** leaders.length).map((openOnes) => {
    apply(openOnes);
    return { openOnes, cost: namer.totalCost() };
  });
  const cheapest = splits.sort((first, second) => first.cost - second.cost).slice(0, SPLITS_SOLVED);
  const best = least(cheapest, ({ openOnes }) => {
    apply(openOnes);
    return fullCost(namer);
  });
  apply(best.openOnes);
}

/** Slower than the cost alone, which sees each number by itself. */
function fullCost({ totalCost, clash }: Namer): number {
  return totalCost() + (clash() === undefined ? 0 : NO_LAYOUT);
}

/** The kinds in each large patch of blank cells. A 0 touches no hidden cell: they share a name. */
function blankPatches(size: Size, kinds: readonly Kind[]): number[][] {
  const kindOf = groupOfEach(kinds);
  const left = new Set(kinds.flatMap(({ isBlank, members }) => (isBlank ? members : [])));
  return [...left]
    .map((start) => flood(size, start, AROUND, (cell) => left.delete(cell)))
    .sort((first, second) => second.length - first.length)
    .slice(0, PATCHES_TRIED)
    .map((cells) => [...new Set(cells.map((cell) => kindOf[cell]))]);
}

function openIfCheaper(patch: readonly number[], { names, rename, totalCost }: Namer): void {
  const hidden = patch.filter((kind) => names[kind] === HIDDEN);
  if (!hidden.length) return;
  const before = totalCost();
  for (const kind of hidden) rename(kind, 0);
  if (totalCost() >= before) for (const kind of hidden) rename(kind, HIDDEN);
}

function renameOneByOne({ names, rename, costOfRenaming }: Namer): void {
  for (let round = 0, hasChanged = true; hasChanged && round < MAX_ROUNDS; round++) {
    hasChanged = false;
    names.forEach((present, kind) => {
      const best = least([present, ...NAMES], (name) => costOfRenaming(kind, name));
      hasChanged ||= best !== present;
      rename(kind, best);
    });
  }
}
