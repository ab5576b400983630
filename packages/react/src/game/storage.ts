import type { Game, Rules } from '@lights/core';
import { restore, save } from '@lights/core/timeline';
import { openSession, type Session } from './session';

/** What was read or written already. To write it again could undo a newer move in another tab. */
const inStorage = new WeakSet<object>();

/** Where a session is kept, and the one that was found there. */
export interface Slot<G extends Game, Move, Options> {
  readonly key: string;
  /** The options as JSON. A save under other options is another game, and is not resumed. */
  readonly options: string;
  readonly found?: Session<G, Move, Options>;
  /** Whether such another game is there. It stays until this one is played. */
  readonly taken?: boolean;
}

/** A save that cannot be read stays where it is, and play goes on under the key with a `~` added. */
export function readSlot<G extends Game, Move, Options>(
  rules: Rules<G, Move, Options>,
  key: string,
  options: string,
): Slot<G, Move, Options> {
  let text: string | null | undefined;
  try {
    text = localStorage.getItem(key);
    if (text) {
      const stored = JSON.parse(text) as Session<G, Move, Options> & { options: string };
      const found = {
        ...openSession<G, Move, Options>(restore(rules, stored)),
        deals: stored.deals | 0,
        playedMs: +stored.playedMs || 0,
        chosen: stored.chosen && { ...stored.chosen },
      };
      inStorage.add(found.timeline);
      if (stored.options === options) return { key, options, found };
    }
  } catch {
    if (text) return readSlot(rules, `${key}~`, options);
  }
  return { key, options, taken: !!text };
}

/** Tells whether the session was stored. */
export function writeSlot<G extends Game, Move, Options>(
  { key, options, taken }: Slot<G, Move, Options>,
  { timeline, deals, playedMs, chosen, last }: Session<G, Move, Options>,
): boolean {
  try {
    if (!inStorage.has(timeline) && (last || !taken)) {
      const stored = { ...save(timeline), options, deals, playedMs, chosen };
      localStorage.setItem(key, JSON.stringify(stored));
      inStorage.add(timeline);
    }
    return true;
  } catch {
    return false;
  }
}
