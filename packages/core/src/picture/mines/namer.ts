import { AROUND, neighbours, range, type Size } from '../../base/grid';
import { FLAGGED, HIDDEN } from '../../mines/cells';
import { distance, nearestIndex } from '../looks';
import { sum } from '../numbers';
import { findClash } from './clash';
import { type Kind } from './kinds';

/** What a broken rule costs, in the units of a kind's costs: minus the log of a chance. */
const BROKEN = 8;
const WRONG_FLAG = 3;
const STRAY_FLAG = 1;
/** The share of mines among the hidden cells next to numbers. */
const DENSITY = 0.4;
/** Numbers fit any board with enough hidden cells, so each hidden neighbour has a price. */
const SLACK = 0.4;
const USUAL_HIDDEN = 5;

/** By the number of hidden neighbours, and then of the mines among them. */
const SURPRISE = range(9).map((hidden) =>
  range(hidden + 1).map((mines) => {
    const ways = range(mines).reduce((count, index) => (count * (hidden - index)) / (index + 1), 1);
    return -0.5 * Math.log(ways * DENSITY ** mines * (1 - DENSITY) ** (hidden - mines));
  }),
);

/** A board whose kinds can be named and renamed, at a cost that weighs looks against the rules. */
export interface Namer {
  /** The name of each kind, and of each cell. */
  readonly names: readonly number[];
  readonly cells: readonly number[];
  readonly rename: (kind: number, name: number) => void;
  /** How much the cost would rise with another name. */
  readonly costOfRenaming: (kind: number, name: number) => number;
  readonly totalCost: () => number;
  /** A number around which no layout of mines fits. */
  readonly clash: () => number | undefined;
  readonly breaksRule: (cell: number) => boolean;
  readonly around: readonly (readonly number[])[];
}

/** At first every kind is hidden. */
export function createNamer(size: Size, kinds: readonly Kind[]): Namer {
  const all = range(size.rows * size.cols);
  const around = all.map((cell) => neighbours(size, cell, AROUND));
  const reach = kinds.map(({ members }) => [
    ...new Set(members.flatMap((cell) => [cell, ...around[cell]])),
  ]);
  const names = kinds.map(() => HIDDEN);
  const cells = all.map(() => HIDDEN);
  const hiddenAround = around.map(({ length }) => length);
  const flagsAround = all.map(() => 0);

  const rename = (kind: number, name: number): void => {
    const hidden = Number(name < 0) - Number(names[kind] < 0);
    const flagged = Number(name === FLAGGED) - Number(names[kind] === FLAGGED);
    names[kind] = name;
    for (const cell of kinds[kind].members) {
      cells[cell] = name;
      if (!hidden && !flagged) continue;
      for (const next of around[cell]) {
        hiddenAround[next] += hidden;
        flagsAround[next] += flagged;
      }
    }
  };
  const ruleCost = (cell: number): number => {
    const number = cells[cell];
    const hidden = hiddenAround[cell];
    if (number < 0) return number === FLAGGED && hidden === around[cell].length ? STRAY_FLAG : 0;
    if (number > hidden) return BROKEN;
    if (!number) return hidden ? BROKEN / 2 : 0;
    const slack = SLACK * (hidden - USUAL_HIDDEN);
    return SURPRISE[hidden][number] + slack + (flagsAround[cell] > number ? WRONG_FLAG : 0);
  };
  const kinship = kinshipOf(kinds);
  const lookCost = (kind: number): number => {
    const { costs } = kinds[kind];
    const isHidden = names[kind] < 0;
    const strain = kinship[kind].reduce(
      (total, [other, pull]) => total + (names[other] < 0 === isHidden ? 0 : pull),
      0,
    );
    return (costs.get(names[kind]) ?? 0) + strain;
  };
  const costNear = (kind: number): number =>
    reach[kind].reduce((total, cell) => total + ruleCost(cell), lookCost(kind));
  const costOfRenaming = (kind: number, name: number): number => {
    const [present, before] = [names[kind], costNear(kind)];
    rename(kind, name);
    const after = costNear(kind);
    rename(kind, present);
    return after - before;
  };

  const totalCost = (): number => sum(all.map(ruleCost)) + sum(range(kinds.length).map(lookCost));
  const breaksRule = (cell: number): boolean =>
    cells[cell] > hiddenAround[cell] || (cells[cell] === 0 && hiddenAround[cell] > 0);
  const clash = (): number | undefined => findClash(size, cells);
  return { names, cells, clash, around, rename, costOfRenaming, totalCost, breaksRule };
}

/** Ties each kind to the blank kind that it most resembles, with what it costs to part them. */
function kinshipOf(kinds: readonly Kind[]): [other: number, pull: number][][] {
  const ties = kinds.map((): [number, number][] => []);
  const blanks = kinds.filter(({ isBlank }) => isBlank);
  kinds.forEach(({ isBlank, look, rim, members }, kind) => {
    const others = blanks.slice(0, kind).map((blank) => (isBlank ? blank.look : blank.rim));
    if (!others.length) return;
    const own = isBlank ? look : rim;
    const other = nearestIndex(own, others);
    const pull = (isBlank ? 3 : 2 * members.length) * Math.exp(-distance(own, others[other]) / 10);
    ties[kind].push([other, pull]);
    ties[other].push([kind, pull]);
  });
  return ties;
}
