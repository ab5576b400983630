export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index];
  return total;
}

export function mean(values: ArrayLike<number>): number {
  return values.length ? sum(values) / values.length : 0;
}

/** The value that `share` of the values lie below. */
export function quantile(values: ArrayLike<number>, share: number): number {
  if (!values.length) return 0;
  return Float32Array.from(values).sort()[Math.round((values.length - 1) * share)];
}

export function median(values: ArrayLike<number>): number {
  return quantile(values, 0.5);
}

export function dot(first: Float32Array, second: Float32Array): number {
  let total = 0;
  for (let index = 0; index < first.length; index++) total += first[index] * second[index];
  return total;
}

/** The first item with the least cost. */
export function least<T>(items: readonly T[], costOf: (item: T) => number): T {
  let best = items[0];
  let lowest = Infinity;
  for (const item of items) {
    const cost = costOf(item);
    if (cost < lowest) [best, lowest] = [item, cost];
  }
  return best;
}

export function most<T>(items: readonly T[], worthOf: (item: T) => number): T {
  return least(items, (item) => -worthOf(item));
}

export function shareOf<T>(items: readonly T[], test: (item: T, index: number) => boolean): number {
  return items.length ? items.filter(test).length / items.length : 0;
}
