import type { Game } from '@lights/core';
import {
  findSlot,
  inspectSave,
  readKept,
  writeKept,
  type Inspected,
  type Kept,
} from '@lights/core/session';
import { baseKey, isInProgress, KEPT_SUFFIX } from '@lights/core/internal';
import { MAX_CELLS_ON_SCREEN } from '@lights/react/internal';
import * as v from 'valibot';
import { ENGINES, kindAt } from '../games/engines';
import { attempt } from '../ui/attempt';
import { browserStorage, gameKey, savedSlots, slotOf } from './gameKeys';
import { openSession } from './openSession';
import { readJson } from './shelf';

export type Save = Inspected<Game, unknown>;

export interface SavedGame {
  /** Its key, less the prefix that all saves have. */
  readonly slot: string;
  readonly route: string;
  readonly text: string;
  /** Absent if the text cannot be read. */
  readonly save?: Save | undefined;
  /** True for one of the list beside a route's save: a game that was played under other options. */
  readonly kept?: boolean;
}

// Enough to tell what a replay would cost. `inspectSave` checks the rest.
const OutlineSchema = v.looseObject({
  start: v.looseObject({
    cells: v.optional(v.pipe(v.array(v.unknown()), v.maxLength(MAX_CELLS_ON_SCREEN)), []),
  }),
  moves: v.array(v.unknown()),
});

/** Roughly how many cells a replay of this save copies. */
export function replayCost(text: unknown): number {
  const outline = readJson(OutlineSchema, text);
  return outline ? (outline.moves.length + 1) * (outline.start.cells.length + 500) : 0;
}

/** The save, if the page at `route` can read it. */
export function readSave(route: string, text: string): Save | undefined {
  if (!readJson(OutlineSchema, text)) return undefined;
  return attempt(() => inspectSave(ENGINES[kindAt(route)].rules, text)).value;
}

export function routeOfSlot(slot: string): string {
  const base = baseKey(slot);
  return base.endsWith(KEPT_SUFFIX) ? base.slice(0, -KEPT_SUFFIX.length) : base;
}

/** The slot that a route's page reads and writes, and the game that is there. */
export function latestAt(route: string): { readonly slot: string; readonly game?: SavedGame } {
  const { key, value } = findSlot(gameKey(route), browserStorage.getItem, (text) => {
    const save = readSave(route, text);
    return save && { text, save };
  });
  const slot = slotOf(key);
  return { slot, game: value && { ...value, slot, route } };
}

export const keptAt = (route: string): readonly Kept[] =>
  readKept(browserStorage, gameKey(route)).value ?? [];

export function setKept(route: string, saves: readonly Kept[]): void {
  writeKept(browserStorage, readKept(browserStorage, gameKey(route)).key, saves);
}

export function savedGames(): SavedGame[] {
  return savedSlots().flatMap((slot): SavedGame[] => {
    const route = routeOfSlot(slot);
    const text = localStorage.getItem(gameKey(slot)) ?? '';
    if (baseKey(slot) === route) return [{ slot, route, text, save: readSave(route, text) }];
    const { key, value: list } = readKept(browserStorage, gameKey(route));
    if (key !== gameKey(slot) || !list) return [{ slot, route, text }];
    return list.map(({ text }) => ({ slot, route, text, save: readSave(route, text), kept: true }));
  });
}

/** Removes this game, and no other of its route. What help told of a daily's board stays marked. */
export function discard({ slot, route, text, kept, save }: SavedGame): void {
  if (kept) {
    const others = keptAt(route).filter((other) => other.text !== text);
    setKept(route, others);
  } else {
    localStorage.removeItem(gameKey(slot));
  }
  if (route.startsWith('/daily/') && save?.timeline.help === 'lasting') {
    const options = JSON.parse(save.options) as never;
    openSession(ENGINES[kindAt(route)].rules, route, { options }).markHelped();
  }
}

const isOver = ({ timeline }: Save): boolean => timeline.ended && !isInProgress(timeline);

/** Whether the player has done nothing to it: no move, no hint and no game put aside. */
export const isUntouched = ({ timeline, canReopen }: Save): boolean =>
  !timeline.moves.length && !timeline.helped && !canReopen;

/** Drops the boards that are untouched or over. What cannot be read stays. */
export function tidySaves(openRoute: string): void {
  for (const game of savedGames()) {
    const { route, save } = game;
    // A game's own page, such as `/mines`, has one save, which holds the chosen level too.
    const oneOfMany = route.lastIndexOf('/') > 0;
    const isIdle = save && (isUntouched(save) || (isOver(save) && !save.canReopen));
    if (oneOfMany && route !== openRoute && isIdle) discard(game);
  }
}
