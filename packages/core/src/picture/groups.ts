import { range } from '../base/grid';
import { distance, meanLook, nearestIndex, type Look } from './looks';

/** Cells that look alike. */
export interface Group {
  readonly members: number[];
  readonly look: Look;
}

/** Past this many, a picture is noise, and each further cell joins its nearest group. */
const MAX_GROUPS = 120;

/** Gathers the looks that lie within `tolerance` of a group's mean. The largest group is first. */
export function gather(
  looks: readonly Look[],
  tolerance: number,
  cells: readonly number[] = range(looks.length),
): Group[] {
  const means: Look[] = [];
  const members: number[][] = [];
  for (const cell of cells) {
    const look = looks[cell];
    const nearest = nearestIndex(
      look,
      means,
      means.length < MAX_GROUPS ? 1.01 * tolerance : Infinity,
    );
    const isNew = !means.length || distance(look, means[nearest]) > tolerance;
    if (isNew && means.length < MAX_GROUPS) {
      means.push(look.slice());
      members.push([cell]);
    } else {
      const count = members[nearest].push(cell);
      const moving = means[nearest];
      for (let at = 0; at < look.length; at++) moving[at] += (look[at] - moving[at]) / count;
    }
  }
  return members
    .map((cellsOfGroup, index) => ({ members: cellsOfGroup, look: means[index] }))
    .sort(bySize);
}

/** Joins the two nearest groups again and again, and gives the groups at each step. */
export function joinings(looks: readonly Look[], start: readonly Group[]): Group[][] {
  const steps = [[...start]];
  for (let groups = steps[0]; groups.length > 1; steps.push(groups)) {
    const [first, second] = nearestPair(groups);
    const members = [...first.members, ...second.members];
    const joined = { members, look: meanLook(members.map((cell) => looks[cell])) };
    groups = [...groups.filter((group) => group !== first && group !== second), joined].sort(
      bySize,
    );
  }
  return steps;
}

export function nearestPair(groups: readonly Group[]): [Group, Group, apart: number] {
  let pair: [Group, Group, number] = [groups[0], groups[0], Infinity];
  groups.forEach((group, index) => {
    for (let other = 0; other < index; other++) {
      const apart = distance(group.look, groups[other].look);
      if (apart < pair[2]) pair = [groups[other], group, apart];
    }
  });
  return pair;
}

/** For each cell, the index of its group. */
export function groupOfEach(groups: readonly Pick<Group, 'members'>[]): number[] {
  const indexes = Array<number>(groups.reduce((size, { members }) => size + members.length, 0));
  groups.forEach(({ members }, index) => members.forEach((cell) => (indexes[cell] = index)));
  return indexes;
}

/** The greatest distance between two looks, near enough, in two passes. */
export function spread(looks: readonly Look[]): number {
  let farthest = looks[0];
  let apart = 0;
  for (let pass = 0; pass < 2; pass++) {
    const from = farthest;
    for (const look of looks) {
      const away = distance(from, look);
      if (away > apart) [farthest, apart] = [look, away];
    }
  }
  return apart;
}

function bySize(first: Group, second: Group): number {
  return second.members.length - first.members.length;
}
