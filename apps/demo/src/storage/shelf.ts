import { findSlot } from '@lights/core/session';
import { baseKey } from '@lights/core/internal';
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
  readonly all: () => Readonly<Record<string, Item>>;
  readonly put: (id: string, item: Item) => void;
  readonly putAll: (items: Readonly<Record<string, Item>>) => void;
  readonly remove: (ids: readonly string[]) => void;
}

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
  const read = (text: string | undefined): Item | undefined => readJson(schema, text);

  const items = computed([stored, unsaved], (...sources) => {
    const all: Record<string, Item> = Object.create(null);
    for (const [key, text] of sources.flatMap((source) => Object.entries(source).sort())) {
      const id = baseKey(key);
      const item = read(text);
      if (item !== undefined) all[id] = id in all ? merge(all[id], item) : item;
    }
    return all;
  });

  const keyFor = (id: string): string => findSlot(id, (key) => stored.get()[key], read).key;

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
      if (isStored) delete inMemory[baseKey(key)];
      else inMemory[baseKey(key)] = text;
    }
    unsaved.set(inMemory);
    if (Object.keys(inMemory).length) saveFailed.set(true);
  }

  function remove(ids: readonly string[]): void {
    const gone = new Set(ids);
    const without = <Text extends string | undefined>(
      texts: Readonly<Record<string, Text>>,
    ): Record<string, Text> =>
      Object.fromEntries(
        Object.entries(texts).filter(
          ([key, text]) => !gone.has(baseKey(key)) || read(text) === undefined,
        ),
      );
    attempt(() => stored.set(without(stored.get())));
    unsaved.set(without(unsaved.get()));
  }

  return {
    items,
    all: () => items.get(),
    putAll,
    put: (id, item) => putAll({ [id]: item }),
    remove,
  };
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
