import { checkMethods, refuse } from '../base/check';

export interface Slot<Value> {
  /** Where to write. */
  readonly key: string;
  /** What stands there now, if anything does. */
  readonly value?: Value | undefined;
}

/**
 * The rule for all that is stored. A value that cannot be read, such as one from a later version,
 * stays where it is, and its successor goes under the same key with a `~` added. `read` says that
 * it cannot by throwing, or by giving `undefined`.
 */
export function findSlot<Value>(
  key: string,
  getItem: (key: string) => string | null | undefined,
  read: (text: string) => Value | undefined,
): Slot<Value> {
  checkMethods('findSlot', { getItem, read }, ['getItem', 'read']);
  for (; ; key += '~') {
    const text = getItem(key);
    if (!text) return { key };
    try {
      const value = read(text);
      if (value !== undefined) return { key, value };
    } catch {
      continue;
    }
  }
}

/** The key that `findSlot` started from. */
export function baseKey(key: string): string {
  if (typeof key !== 'string') refuse('key', 'a string', key);
  let end = key.length;
  while (key[end - 1] === '~') end--;
  return key.slice(0, end);
}
