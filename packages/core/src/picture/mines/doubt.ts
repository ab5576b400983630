import { AROUND, flood, range, type Size } from '../../base/grid';
import { FLAGGED, HIDDEN } from '../../mines/cells';
import { nearestDistance } from '../looks';
import { findClash } from './clash';
import { NAMES } from './costs';
import { SAME_TILE, type Kind } from './kinds';
import type { Namer } from './namer';

/** Another name that costs no more than this is a reason for doubt. */
const DOUBT = 2;
const RENAMINGS_TRIED = 30;

interface Renaming {
  readonly kind: number;
  readonly name: number;
  readonly cost: number;
}

/** Where no layout fits, renames one kind so that one does, if it can. Gives the cells changed. */
export function repair(kinds: readonly Kind[], namer: Namer): number[] {
  if (namer.clash() === undefined) return [];
  const found = renamings(namer)
    .slice(0, RENAMINGS_TRIED)
    .find((renaming) => fitsWith(namer, renaming));
  if (!found) return [];
  namer.rename(found.kind, found.name);
  return kinds[found.kind].members;
}

/** The cells around a broken rule, and those which another name would suit about as well. */
export function findDoubts(size: Size, kinds: readonly Kind[], namer: Namer): number[] {
  const clash = namer.clash();
  const faults = range(namer.cells.length).filter(
    (cell) => namer.breaksRule(cell) || cell === clash,
  );
  // With no number in sight, nothing is open.
  const isStarted = namer.names.some((name) => name > 0);
  const possible = renamings(namer).filter(({ name }) => isStarted || name !== 0);
  const rivals = possible.filter(
    (renaming, rank) =>
      renaming.cost < DOUBT &&
      (clash !== undefined || rank >= RENAMINGS_TRIED || fitsWith(namer, renaming)),
  );
  return [
    ...faults.flatMap((cell) => [cell, ...namer.around[cell]]),
    ...markedHidden(kinds, namer),
    ...excessFlags(namer),
    ...idlePatches(size, namer),
    ...rivals.flatMap(({ kind }) => kinds[kind].members),
  ];
}

/** Where most hidden cells are plain, one with a mark may be a flag of an unusual shape. */
function markedHidden(kinds: readonly Kind[], { names }: Namer): number[] {
  const hidden = kinds.filter((_, kind) => names[kind] === HIDDEN);
  const plain = hidden.filter(({ isBlank }) => isBlank);
  const looks = plain.map(({ look }) => look);
  const marked = hidden
    .filter(({ look }) => nearestDistance(look, looks) > SAME_TILE)
    .flatMap(({ members }) => members);
  return marked.length < plain.flatMap(({ members }) => members).length ? marked : [];
}

/** More flags than a number allows: the player's slip, or ornaments that were taken for flags. */
function excessFlags({ cells, around }: Namer): number[] {
  return cells.flatMap((number, cell) => {
    const flags = around[cell].filter((next) => cells[next] === FLAGGED);
    return number >= 0 && flags.length > number ? flags : [];
  });
}

/** Hidden patches in which no number needs a mine. Open ground in a shadow looks like that. */
function idlePatches(size: Size, { cells, around }: Namer): number[] {
  const left = new Set(range(cells.length).filter((cell) => cells[cell] < 0));
  const patches = [...left].map((start) => flood(size, start, AROUND, (cell) => left.delete(cell)));
  const isIdle = (patch: readonly number[]): boolean => {
    if (patch.length < 3 || patch.length === cells.length) return false;
    if (patch.some((cell) => cells[cell] === FLAGGED)) return false;
    const opened = [...cells];
    for (const cell of patch) opened[cell] = 0;
    const hasRoom = (cell: number): boolean =>
      opened[cell] <= around[cell].filter((next) => opened[next] < 0).length;
    return (
      patch.every((cell) => around[cell].every(hasRoom)) && findClash(size, opened) === undefined
    );
  };
  return patches.filter(isIdle).flat();
}

/** Each other name for each kind, the cheapest first. */
function renamings({ names, costOfRenaming }: Namer): Renaming[] {
  const others = names.flatMap((present, kind) =>
    NAMES.filter((name) => name !== present).map((name) => ({
      kind,
      name,
      cost: costOfRenaming(kind, name),
    })),
  );
  return others.sort((first, second) => first.cost - second.cost);
}

function fitsWith({ names, rename, clash }: Namer, { kind, name }: Renaming): boolean {
  const present = names[kind];
  rename(kind, name);
  const fits = clash() === undefined;
  rename(kind, present);
  return fits;
}
