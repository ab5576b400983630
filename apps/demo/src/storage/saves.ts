import { isLightsError, type Game } from '@lights/core';
import { restore, type Timeline } from '@lights/core/timeline';
import { MAX_CELLS_ON_SCREEN } from '@lights/react';
import * as v from 'valibot';
import { ENGINES, KINDS } from '../games/engines';
import { gameKey, savedSlots } from './gameKeys';
import { idOf, readJson } from './shelf';

type AnyTimeline = Timeline<Game, unknown>;

// Enough to tell what a replay would cost. `restore` checks the rest.
const OutlineSchema = v.looseObject({
  start: v.looseObject({
    kind: v.picklist(KINDS),
    cells: v.optional(v.pipe(v.array(v.unknown()), v.maxLength(MAX_CELLS_ON_SCREEN)), []),
  }),
  moves: v.array(v.unknown()),
});

/** Roughly how many cells a replay of this save copies. */
export function replayCost(text: string): number {
  const outline = readJson(OutlineSchema, text);
  return outline ? (outline.moves.length + 1) * (outline.start.cells.length + 500) : 0;
}

export function readSave(text: string | null): AnyTimeline | undefined {
  const outline = readJson(OutlineSchema, text);
  try {
    return outline && restore(ENGINES[outline.start.kind].rules, JSON.parse(text as string));
  } catch (error) {
    if (!isLightsError(error)) throw error;
  }
}

export function isInProgress({ game, moves, cursor }: AnyTimeline): boolean {
  const { rules } = ENGINES[game.kind as keyof typeof ENGINES];
  // Craps goes on after a round is won or lost.
  const ended = game.kind !== 'craps' && rules.status(game) !== 'playing';
  return moves.length > 0 && (!ended || cursor < moves.length);
}

export interface SavedGame {
  readonly slot: string;
  readonly route: string;
  readonly text: string;
  /** Absent if the save cannot be read. */
  readonly timeline?: AnyTimeline;
}

export function savedGames(): SavedGame[] {
  return savedSlots().map((slot) => {
    const text = localStorage.getItem(gameKey(slot)) ?? '';
    return { slot, route: idOf(slot), text, timeline: readSave(text) };
  });
}

/** Drops the boards that were never played or are over. What cannot be read stays. */
export function tidySaves(openRoute: string): void {
  for (const { slot, route, timeline } of savedGames()) {
    // A game's own page, such as `/mines`, has one save, which holds the chosen level too.
    const oneOfMany = route.lastIndexOf('/') > 0;
    if (oneOfMany && route !== openRoute && timeline && !isInProgress(timeline)) {
      localStorage.removeItem(gameKey(slot));
    }
  }
}
