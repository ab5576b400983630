import { equal, fingerprint } from '../base/equal';
import { plain } from '../base/plain';
import type { Game } from '../game';
import { readKept, writeKept } from './kept';
import { readSave, writeSave, type Opened } from './pack';
import type { Setup } from './setup';
import { isInProgress, type Sitting } from './sitting';
import { findSlot, type Slot } from './slot';
import type { StorageLike } from './types';

/** The saves under one storage key: the game last played, and those that it took the key from. */
export interface Archive<G extends Game, Move, Options> {
  /** The latest save under the session's options; with `value`, one that has got to that game. */
  find(value?: G): Opened<G, Move, Options> | undefined;
  isEmpty(): boolean;
  /** Stores a sitting in place of the save `replaces`, and keeps any other. Throws where it cannot. */
  write(sitting: Sitting<G, Move, Options>, replaces: string | undefined): string;
}

/** A replay is costly, so the last texts are remembered with what they gave. */
const REMEMBERED = 40;

export function openArchive<G extends Game, Move, Options>(
  setup: Setup<G, Move, Options>,
  storage: StorageLike,
): Archive<G, Move, Options> {
  type Save = Opened<G, Move, Options>;
  const { storageKey = `lights:${setup.rules.kind}`, start } = setup;
  // A ranked try and a casual one never take up each other's saves.
  const options = plain(setup.ranked ? { ...setup.options, ranked: true } : setup.options);
  const optionsText = JSON.stringify(options);
  const origin = start && fingerprint(start);
  let remembered: { readonly text: string; readonly save: Save | undefined }[] = [];

  function remember(text: string, save: Save | undefined): Save | undefined {
    remembered = [{ text, save }, ...remembered.slice(0, REMEMBERED)];
    return save;
  }

  function read(text: string): Save | undefined {
    const known = remembered.find((entry) => entry.text === text);
    if (known) return known.save;
    try {
      return remember(text, readSave(setup, text));
    } catch {
      return remember(text, undefined);
    }
  }

  const readLatest = (): Slot<Save> => findSlot(storageKey, (key) => storage.getItem(key), read);

  const hasOwnOptions = (save: { readonly options: string }): boolean =>
    save.options === optionsText || equal(JSON.parse(save.options), options);

  function fits(save: Save | undefined, value: G | undefined): save is Save {
    if (!save || !hasOwnOptions(save)) return false;
    const { timeline } = save.sitting;
    if (value) return equal(timeline.game, value);
    return !start || save.origin === origin || equal(timeline.start, start);
  }

  return {
    find(value) {
      const latest = readLatest().value;
      if (fits(latest, value)) return latest;
      for (const kept of readKept(storage, storageKey).value ?? []) {
        const save = hasOwnOptions(kept) ? read(kept.text) : undefined;
        if (fits(save, value)) return save;
      }
    },

    isEmpty: () => !readLatest().value,

    write(sitting, replaces) {
      const { key, value: latest } = readLatest();
      const save = writeSave(sitting, optionsText, origin);
      if (latest?.text === replaces) {
        storage.setItem(key, save.text);
      } else {
        const { key: keptKey, value: kept = [] } = readKept(storage, storageKey);
        const all = kept.filter(({ text }) => text !== latest?.text);
        if (latest) {
          const inProgress = isInProgress(latest.sitting.timeline) || !!latest.sitting.aside;
          all.unshift({ options: latest.options, inProgress, text: latest.text });
        }
        // In this order, a write that fails leaves every game somewhere.
        writeKept(storage, keptKey, all);
        storage.setItem(key, save.text);
        const others = all.filter(({ text }) => text !== replaces);
        if (others.length < all.length) writeKept(storage, keptKey, others);
      }
      remembered = remembered.filter(({ text }) => text !== replaces);
      remember(save.text, save);
      return save.text;
    },
  };
}
