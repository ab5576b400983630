// A set of presses is held as how often each cell is pressed.

export function total(counts: Uint8Array): number {
  let sum = 0;
  for (let at = 0; at < counts.length; at++) sum += counts[at];
  return sum;
}

export function addMultiple(to: Uint8Array, from: Uint8Array, times: number, states: number): void {
  if (times) for (let at = 0; at < to.length; at++) to[at] = (to[at] + times * from[at]) % states;
}
