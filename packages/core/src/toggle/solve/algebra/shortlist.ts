import type { Best } from './best';
import type { Pace } from '../../../base/pace';
import { quietSetsOf, type Part } from './quiet';
import { searchPart, type Route } from './shorten';
import type { System } from './system';
import { pick, total, type Vector } from './vector';

interface Listed {
  readonly presses: Vector;
  readonly length: number;
}

const byLength = (one: Listed, other: Listed): number => one.length - other.length;

/**
 * The `limit` shortest solutions that end as one of `routes` does, shortest first, among those that
 * are less than `slack` longer than their route. Gives `undefined` where some are out of reach.
 */
export function shortlist(
  system: System,
  routes: Route[],
  limit: number,
  slack: number,
  pace: Pace,
): Listed[] | undefined {
  const { parts, complete } = quietSetsOf(system, pace);
  if (!complete) return undefined;
  const all: Listed[] = [];
  for (const route of routes) {
    let list: Listed[] = [route];
    for (const part of parts) {
      const start = pick(route.presses, part.presses);
      const choices = shortestInPart(part, start, limit, total(start) + slack, pace);
      if (!choices) return undefined;
      list = combine(list, choices, part, total(start), limit, pace);
    }
    for (const listed of list) all.push(listed);
  }
  return all.sort(byLength).slice(0, limit);
}

function shortestInPart(
  part: Part,
  start: Vector,
  limit: number,
  below: number,
  pace: Pace,
): Listed[] | undefined {
  const list: Listed[] = [];
  // A search may come on a solution twice.
  const seen = new Set<string>();
  const trim = (): void => {
    list.sort(byLength);
    if (list.length < limit) return;
    list.length = limit;
    best.length = list[limit - 1].length;
  };
  const best: Best = {
    length: below,
    take(presses) {
      pace(20 * presses.length);
      const key = part.leads.map((at) => presses[at]).join();
      if (seen.has(key)) return;
      seen.add(key);
      if (list.push({ presses, length: total(presses) }) > 1.25 * limit) trim();
    },
  };
  if (!searchPart(part, start, best, pace)) return undefined;
  trim();
  return list;
}

/** The shortest ways to put one of `choices` into one of `list`. Both are shortest first. */
function combine(
  list: Listed[],
  choices: Listed[],
  part: Part,
  replaced: number,
  limit: number,
  pace: Pace,
): Listed[] {
  // A pair is no shorter than any pair of earlier ones, so few can be among the first.
  const pairs = list.flatMap((listed, index) =>
    choices.slice(0, Math.floor(limit / (index + 1))).map((choice) => ({
      presses: listed.presses,
      length: listed.length - replaced + choice.length,
      choice,
    })),
  );
  return pairs
    .sort(byLength)
    .slice(0, limit)
    .map(({ presses: others, length, choice }) => {
      const presses = others.slice();
      part.presses.forEach((press, at) => (presses[press] = choice.presses[at]));
      pace(100 + presses.length);
      return { presses, length };
    });
}
