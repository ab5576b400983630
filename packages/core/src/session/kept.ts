import { checkBoolean, checkFields, checkList, checkMethods, refuse } from '../base/check';
import { findSlot, type Slot } from './slot';
import type { StorageLike } from './types';

/**
 * A save that gave up its storage key to a game under other options, and waits for its own options
 * to come back.
 */
export interface Kept {
  /** The options that it was played under, as JSON. */
  readonly options: string;
  /** Whether it holds a game in progress, as its own game or as one for `reopen`. */
  readonly inProgress: boolean;
  /** The save itself, which {@link inspectSave} reads. */
  readonly text: string;
}

/** Added to a storage key, it gives the key of the list of such saves. The latest comes first. */
export const KEPT_SUFFIX = '#kept';
const MAX_KEPT = 30;

/**
 * Lists the saves that wait under other options beside the one at `storageKey`, the latest first.
 * The result's `key` is where the list is stored, for {@link writeKept}.
 */
export function readKept(storage: StorageLike, storageKey: string): Slot<Kept[]> {
  checkMethods('storage', storage, ['getItem']);
  return findSlot(
    storageKey + KEPT_SUFFIX,
    (key) => storage.getItem(key),
    (text) => checkList('kept', JSON.parse(text), 0, Infinity, checkKept),
  );
}

function checkKept(item: unknown): Kept {
  checkFields('kept', item, ['options', 'inProgress', 'text']);
  const { options, inProgress, text } = item as Kept;
  checkFields('options', JSON.parse(options));
  if (typeof text !== 'string') refuse('text', 'a string', text);
  // A stored flag may leave out the game that was put aside.
  const hasAside = text.includes('"aside":{');
  return { options, inProgress: checkBoolean('inProgress', inProgress) || hasAside, text };
}

/**
 * Stores a list of kept saves under `key`, which {@link readKept} gives. Every game in progress is
 * kept. Finished and unplayed ones are kept while the list has fewer than 30 and the storage has
 * room.
 */
export function writeKept(storage: StorageLike, key: string, saves: readonly Kept[]): void {
  checkMethods('storage', storage, ['setItem', 'removeItem']);
  if (!Array.isArray(saves)) refuse('saves', 'a list', saves);
  for (const save of saves) checkFields('Each save', save);
  const inProgress = saves.filter((save) => save.inProgress);
  let room = MAX_KEPT - inProgress.length;
  const staying = saves.filter((save) => save.inProgress || room-- > 0);
  if (!staying.length) return storage.removeItem(key);
  try {
    storage.setItem(key, JSON.stringify(staying));
  } catch {
    storage.setItem(key, JSON.stringify(inProgress));
  }
}
