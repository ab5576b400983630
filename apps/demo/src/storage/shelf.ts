import { persistentMap } from '@nanostores/persistent';
import { atom, computed, type ReadableAtom } from 'nanostores';
import { useSyncExternalStore } from 'react';
import * as v from 'valibot';
import { attempt } from '../ui/attempt';

/** Starts every key. A format that older releases cannot read takes the next number. */
export const PREFIX = 'lights:v1:';

/** True once something could not be stored. It is then held in memory until the tab closes. */
export const saveFailed = atom(false);

export interface Shelf<Item> {
  readonly items: ReadableAtom<Readonly<Record<string, Item | undefined>>>;
  readonly put: (id: string, item: Item) => void;
  readonly putAll: (items: Readonly<Record<string, Item>>) => void;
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

  function keyFor(id: string): string {
    let key = id;
    while (stored.get()[key] && readJson(schema, stored.get()[key]) === undefined) key += '~';
    return key;
  }

  function putAll(added: Readonly<Record<string, Item>>): void {
    const known = items.get();
    const entries = Object.entries(added).map(([id, item]): [key: string, text: string] => [
      keyFor(id),
      JSON.stringify(id in known ? merge(known[id], item) : item),
    ]);
    // Each change of the store reads all of it again, so many items go in as one change.
    attempt(() =>
      entries.length === 1
        ? stored.setKey(...entries[0])
        : stored.set({ ...stored.get(), ...Object.fromEntries(entries) }),
    );
    const inMemory = { ...unsaved.get() };
    for (const [key, text] of entries) {
      // Where storage is blocked, the library holds the text in memory and does not tell.
      const isStored = attempt(() => localStorage.getItem(prefix + key)).value === text;
      if (isStored) delete inMemory[idOf(key)];
      else inMemory[idOf(key)] = text;
    }
    unsaved.set(inMemory);
    if (Object.keys(inMemory).length) saveFailed.set(true);
  }

  return { items, putAll, put: (id, item) => putAll({ [id]: item }) };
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
