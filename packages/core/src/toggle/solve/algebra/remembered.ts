import type { Pace } from '../../../base/pace';

/** Remembers what `compute` gives for each owner, for as long as that owner lives. */
export function remembered<Owner extends object, T>(
  compute: (owner: Owner, pace: Pace) => T,
): (owner: Owner, pace: Pace) => T {
  const known = new WeakMap<Owner, T>();
  return (owner, pace) => {
    if (!known.has(owner)) known.set(owner, compute(owner, pace));
    return known.get(owner) as T;
  };
}
