import { useState, useSyncExternalStore } from 'react';

/** A value that several components each read a slice of. */
export interface Store<Value> {
  readonly get: () => Value;
  readonly set: (value: Value) => void;
  readonly subscribe: (listener: () => void) => () => void;
}

export function createStore<Value>(value: Value): Store<Value> {
  const listeners = new Set<() => void>();
  return {
    get: () => value,
    set(next) {
      if (next === value) return;
      value = next;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

function hasSameFields(one: object, other: object): boolean {
  const names = Object.keys(one) as (keyof typeof one)[];
  return (
    names.length === Object.keys(other).length &&
    names.every((name) => name in other && one[name] === other[name])
  );
}

/** Renders again only when the slice changes. The first `store` and `select` hold. */
export function useSlice<Value, Slice extends object>(
  store: Store<Value>,
  select: (value: Value) => Slice,
  isSame: (one: Slice, other: Slice) => boolean = hasSameFields,
): Slice {
  const [getSlice] = useState(() => {
    let value = store.get();
    let slice = select(value);
    return (): Slice => {
      if (value === store.get()) return slice;
      const next = select((value = store.get()));
      return isSame(slice, next) ? slice : (slice = next);
    };
  });
  return useSyncExternalStore(store.subscribe, getSlice, getSlice);
}
