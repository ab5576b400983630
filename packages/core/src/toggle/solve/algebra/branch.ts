import type { Best } from './best';
import type { Pace } from '../../../base/pace';
import type { Part } from './quiet';
import { remembered } from './remembered';
import { addMultiple, type Vector } from './vector';

/**
 * The search fixes one generator at each level. Presses that the generators still to come treat alike
 * form one class, so the work shrinks on the way down. Class 0 is the presses that they leave alone.
 */
interface Level {
  readonly generator: Vector;
  readonly order: number;
  /** For each class: its class at the next level, and its count in this level's generator. */
  readonly parents: Int32Array;
  readonly counts: Uint8Array;
  /** For each class and each amount still to be added to it: the presses that it then takes. */
  readonly costs: Int32Array;
}

const MAX_COSTS = 8_000_000;

const levelsOf = /* @__PURE__ */ remembered((part: Part, pace) => {
  const { modulus } = part.lanes;
  const classes = new Int32Array(part.presses.length);
  const levels: Level[] = [];
  let classCount = 1;
  for (let held = 0; levels.length < part.generators.length && held < MAX_COSTS;) {
    const generator = part.generators[levels.length];
    const ids = new Int32Array(classCount * modulus);
    const parents = [0];
    const counts = [0];
    for (let at = 0; at < classes.length; at++) {
      const key = classes[at] * modulus + generator[at];
      if (key && !ids[key]) {
        ids[key] = parents.push(classes[at]) - 1;
        counts.push(generator[at]);
      }
      classes[at] = ids[key];
    }
    classCount = parents.length;
    held += classCount * modulus;
    levels.push({
      generator,
      order: part.orders[levels.length],
      parents: Int32Array.from(parents),
      counts: Uint8Array.from(counts),
      costs: new Int32Array(classCount * modulus),
    });
    pace(classes.length);
  }
  return { levels, classes };
});

/**
 * Branch and bound over a part's quiet sets, for any number of states. Tells whether every set was covered.
 */
export function branch(part: Part, start: Vector, best: Best, pace: Pace): boolean {
  const { modulus } = part.lanes;
  const { levels, classes } = levelsOf(part, pace);
  const top = levels[levels.length - 1].costs.fill(0);
  for (let at = 0; at < start.length; at++) {
    const first = classes[at] * modulus;
    for (let added = 0, count = start[at]; added < modulus; added++) {
      top[first + added] += count;
      if (++count === modulus) count = 0;
    }
  }
  const chosen = levels.map(() => 0);

  const visit = (depth: number): void => {
    const level = levels[depth];
    if (depth > 1) pace(level.costs.length * modulus * modulus * 4);
    for (let times = 0; times < level.order; times++) {
      chosen[depth] = times;
      if (depth) {
        if (descend(level, times, levels[depth - 1].costs, modulus) < best.length) visit(depth - 1);
        continue;
      }
      let length = 0;
      for (let id = 0; id < level.counts.length; id++) {
        length += level.costs[id * modulus + ((times * level.counts[id]) % modulus)];
      }
      if (length < best.length) {
        const presses = start.slice();
        levels.forEach(({ generator }, at) =>
          addMultiple(presses, generator, chosen[at], part.periods),
        );
        best.take(presses);
      }
    }
  };
  visit(levels.length - 1);
  return levels.length === part.generators.length;
}

/** Fills the next level's costs, and gives a length that no solution below it can beat. */
function descend(level: Level, times: number, next: Int32Array, modulus: number): number {
  const { parents, counts, costs } = level;
  for (let at = 0; at < next.length; at++) next[at] = 0;
  for (let id = 0; id < parents.length; id++) {
    const to = parents[id] * modulus;
    let from = (times * counts[id]) % modulus;
    for (let added = 0; added < modulus; added++) {
      next[to + added] += costs[id * modulus + from];
      if (++from === modulus) from = 0;
    }
  }
  let floor = next[0];
  for (let at = modulus; at < next.length; at += modulus) {
    let least = next[at];
    for (let added = 1; added < modulus; added++) least = Math.min(least, next[at + added]);
    floor += least;
  }
  return floor;
}
