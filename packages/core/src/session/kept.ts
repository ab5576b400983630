import { checkBoolean, checkFields, checkList, checkMethods, refuse } from '../base/check';
import { findSlot, type Slot } from './slot';
import type { StorageLike } from './types';

/** A save that gave up its key to a game under other options. */
export interface Kept {
  /** The options that it was played under, as JSON. */
  readonly options: string;
  /** Whether to lose it would cost the player something: its own game, or one for `reopen`. */
  readonly inProgress: boolean;
  readonly text: string;
}

/** Added to a storage key, it gives the key of the list of such saves. The latest comes first. */
export const KEPT_SUFFIX = '#kept';
const MAX_KEPT = 30;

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

/** Past the limit, or where storage is full, finished and unplayed games go. No other ever does. */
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
