/** A number for each press, such as how often it is made, or for each cell. */
export type Vector = Uint8Array | Uint16Array | Uint32Array;

/** Zeros, in the least room that holds numbers up to `max`. */
export function vectorFor(max: number, length: number): Vector {
  if (max < 2 ** 8) return new Uint8Array(length);
  return max < 2 ** 16 ? new Uint16Array(length) : new Uint32Array(length);
}

/** The entries at `places`, in that order. */
export function pick(values: Vector, places: Int32Array): Vector {
  const picked = values.slice(0, places.length);
  for (let at = 0; at < places.length; at++) picked[at] = values[places[at]];
  return picked;
}

export function total(counts: Vector): number {
  let sum = 0;
  for (let at = 0; at < counts.length; at++) sum += counts[at];
  return sum;
}

export function addMultiple(to: Vector, from: Vector, times: number, periods: Vector): void {
  if (!times) return;
  for (let at = 0; at < to.length; at++) to[at] = (to[at] + times * from[at]) % periods[at];
}
