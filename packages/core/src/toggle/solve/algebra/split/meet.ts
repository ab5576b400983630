import { range } from '../../../../base/grid';
import type { Best } from '../best';
import type { Pace } from '../../../../base/pace';
import type { Vector } from '../vector';
import { join, type Search } from './join';
import type { Split } from './quarters';
import { Table } from './table';

/** The views of one length in one quarter, and how far their sets have been tried. */
interface Lead {
  readonly quarter: number;
  readonly views: number[];
  /** A set with one of `views` that has not been tried is at least this long in each quarter. */
  readonly floors: number[];
}

/**
 * Searches a part that splits, and tells whether every set was covered.
 *
 * A short solution is short in two quarters at least, and two views all but fix a set. So the
 * shortest views of each quarter become leads, and each lead is joined to the shortest views of the
 * other three. Each round raises one floor of every lead, and one for the sets that have no lead
 * yet, until all that are left are too long.
 */
export function meet(split: Split, start: Vector, best: Best, pace: Pace): boolean {
  if (split.smaller) meet(split.smaller, start, best, pace);
  const tables = split.quarters.map((quarter) => new Table(quarter, start, pace));
  const search: Search = { tables, start, best, pace };
  const floors = tables.map((table) => table.least());
  const leads: Lead[] = [];
  let floor = floors.reduce((sum, length) => sum + length);
  for (; floor < Math.min(best.length, start.length + 1); floor++) {
    const quarter = cheapest(range(4), (at) => tables[at].shareOf(floors[at]));
    const views = tables[quarter].viewsOf(floors[quarter]);
    if (!views) return false;
    if (views.length) leads.push({ quarter, views, floors: floors.slice() });
    floors[quarter]++;
    for (const lead of leads) if (!advance(lead, split, search)) return false;
  }
  return true;
}

function advance({ quarter, views, floors }: Lead, { pairs }: Split, search: Search): boolean {
  const { tables } = search;
  const pair = cheapest(pairs[quarter], ({ order }) => tables[order[1]].shareOf(floors[order[1]]));
  const [, second] = pair.order;
  const others = tables[second].viewsOf(floors[second]);
  if (!others) return false;
  if (others.length) join(pair, views, others, floors, search);
  floors[second]++;
  search.pace(4);
  return true;
}

function cheapest<T>(choices: T[], costOf: (choice: T) => number): T {
  return choices.reduce((best, choice) => (costOf(choice) < costOf(best) ? choice : best));
}
