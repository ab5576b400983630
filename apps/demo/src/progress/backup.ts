import { mergeSave, type Merged } from '../storage/mergeSave';
import { readProgressFile, savesIn, writeProgressFile } from '../storage/progressFile';
import { results } from '../storage/results';
import { rounds } from '../storage/rounds';
import { routeOfSlot, savedGames } from '../storage/saves';
import { adoptAppearance, chosenAppearance } from '../storage/settings';
import { isPossible } from './possible';

/** All that the player has. A save goes as its text, so one that cannot be read is carried too. */
export function exportProgress(): string {
  const games: Record<string, string> = {};
  const kept: Record<string, string[]> = {};
  for (const { slot, route, text, kept: isKept } of savedGames()) {
    if (isKept) (kept[route] ??= []).push(text);
    else games[slot] = text;
  }
  return writeProgressFile({
    results: results.all(),
    games,
    kept,
    rounds: rounds.all(),
    appearance: chosenAppearance(),
  });
}

export interface Imported {
  readonly results: number;
  /** The ids of the results that were left out, since no play could give them. */
  readonly impossible: readonly string[];
  /** How many saves met each fate. */
  readonly saves: Readonly<Record<Merged, number>>;
  readonly hasRounds: boolean;
  readonly tookAppearance: boolean;
}

/** Adds a file's progress to what is here. No result gets worse, and no game in progress is lost. */
export function importProgress(text: string): Imported {
  const content = readProgressFile(text);
  const possible = { ...content.results };
  const impossible = Object.keys(possible).filter((id) => !isPossible(id, possible[id]));
  for (const id of impossible) delete possible[id];
  results.putAll(possible);
  rounds.putAll(content.rounds);
  const saves = { game: 0, board: 0, known: 0, clash: 0, unreadable: 0, unstored: 0 };
  for (const [slot, save] of savesIn(content)) saves[mergeSave(routeOfSlot(slot), save)]++;
  return {
    results: Object.keys(possible).length,
    impossible,
    saves,
    hasRounds: Object.keys(content.rounds).length > 0,
    tookAppearance: adoptAppearance(content.appearance),
  };
}
