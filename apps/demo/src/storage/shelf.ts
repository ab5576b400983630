import { persistentMap } from '@nanostores/persistent';
import { atom, computed, type ReadableAtom } from 'nanostores';
import { useSyncExternalStore } from 'react';
import * as v from 'valibot';

/** Starts every key. A format that older releases cannot read takes the next number. */
export const PREFIX = 'lights:v1:';

/** True once something could not be stored. It is then held in memory until the tab closes. */
export const saveFailed = atom(false);

export interface Shelf<Item> {
  readonly items: ReadableAtom<Readonly<Record<string, Item | undefined>>>;
  readonly put: (id: string, item: Item) => void;
}

/** What cannot be read stays under its key, and its successor goes under that key and a `~`. */
export const idOf = (key: string): string => key.split('~')[0];

export function readJson<Item>(
  schema: v.GenericSchema<unknown, Item>,
  text: unknown,
): Item | undefined {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return parsed.success ? parsed.output : undefined;
}

/** Each item has a key of its own, so that one tab never writes over what another has added. */
export function openShelf<Item>(
  name: string,
  schema: v.GenericSchema<unknown, Item>,
  merge: (old: Item, next: Item) => Item,
): Shelf<Item> {
  const prefix = `${PREFIX}${name}:`;
  const stored = persistentMap<Record<string, string | undefined>>(prefix);
  const unsaved = atom<Record<string, string>>({});

  const items = computed([stored, unsaved], (...sources) => {
    const all: Record<string, Item> = Object.create(null);
    for (const [key, text] of sources.flatMap((source) => Object.entries(source).sort())) {
      const id = idOf(key);
      const item = readJson(schema, text);
      if (item !== undefined) all[id] = id in all ? merge(all[id], item) : item;
    }
    return all;
  });

  function write(id: string, text: string): boolean {
    let key = id;
    while (stored.get()[key] && readJson(schema, stored.get()[key]) === undefined) key += '~';
    try {
      stored.setKey(key, text);
      // Where storage is blocked, the library holds the text in memory and does not tell.
      return localStorage.getItem(prefix + key) === text;
    } catch {
      return false;
    }
  }

  function put(id: string, item: Item): void {
    const old = items.get()[id];
    const text = JSON.stringify(old === undefined ? item : merge(old, item));
    const { [id]: superseded, ...others } = unsaved.get();
    if (!write(id, text)) {
      unsaved.set({ ...others, [id]: text });
      saveFailed.set(true);
    } else if (superseded) unsaved.set(others);
  }

  return { items, put };
}

export interface Setting<Value> {
  readonly value: ReadableAtom<Value>;
  readonly set: (value: Value) => void;
}

/** A shelf of one item, in which the latest choice wins. */
export function openSetting<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  fallback: NoInfer<Value>,
): Setting<Value> {
  const { items, put } = openShelf(name, schema, (_, next) => next);
  return {
    value: computed(items, ({ value = fallback }) => value),
    set: (value) => put('value', value),
  };
}

export function useStore<Value>(store: ReadableAtom<Value>): Value {
  return useSyncExternalStore(store.listen, store.get);
}
