import { checkMethods, refuse } from '../base/check';

/** A place in storage, as {@link findSlot} gives it. */
export interface Slot<Value> {
  /** The key to write to, which holds nothing that could not be read. */
  readonly key: string;
  /** What is stored there now, if anything is. */
  readonly value?: Value | undefined;
}

/**
 * Finds where to keep data of your own by the rule that saves follow. A value that cannot be read,
 * such as one from a later version, stays where it is, and the next one goes under the same key
 * with `~` added. `read` parses a stored text, and throws or gives `undefined` where it cannot.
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
