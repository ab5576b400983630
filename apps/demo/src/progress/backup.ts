import * as v from 'valibot';
import { mergeSave } from '../storage/mergeSave';
import { readProgressFile, savesIn, writeProgressFile } from '../storage/progressFile';
import { BestSchema, results, type Best } from '../storage/results';
import { rounds, RoundsSchema, type Round } from '../storage/rounds';
import { replayCost, routeOfSlot, savedGames } from '../storage/saves';
import { adoptSettings, storedSettings } from '../storage/storedSettings';
import { nameOf } from './names';
import { isPossible } from './possible';

/** For all of a file's games together. */
const MAX_REPLAY_COST = 500_000_000;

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
    settings: storedSettings(),
  });
}

export type Reason = 'impossible' | 'clash' | 'unreadable' | 'tooLong' | 'address' | 'unstored';

export interface Imported {
  /** How many were taken. A `board` is a save that is not in progress. */
  readonly taken: Readonly<Record<'result' | 'game' | 'board' | 'rounds' | 'setting', number>>;
  /** The names of the entries that were left out, by the reason. */
  readonly leftOut: Readonly<Partial<Record<Reason, readonly string[]>>>;
}

/** Adds a file's progress to what is here. No result gets worse, and no game in progress is lost. */
export function importProgress(text: string): Imported {
  const content = readProgressFile(text);
  const taken = { result: 0, game: 0, board: 0, rounds: 0, setting: 0 };
  const leftOut: Partial<Record<Reason, string[]>> = {};
  const leaveOut = (reason: Reason, name: string): unknown => (leftOut[reason] ??= []).push(name);

  const bests: Record<string, Best> = {};
  for (const [id, entry] of Object.entries(content.results)) {
    const { success, output } = v.safeParse(BestSchema, entry);
    if (success && isPossible(id, output)) bests[id] = output;
    else leaveOut(success ? 'impossible' : 'unreadable', nameOf(`/${id}`));
  }
  results.putAll(bests);
  taken.result = Object.keys(bests).length;

  const days: Record<string, Round[]> = {};
  for (const [id, entry] of Object.entries(content.rounds)) {
    if (id.startsWith('mines/') && v.is(RoundsSchema, entry)) days[id] = entry;
    else leaveOut('unreadable', nameOf(`/${id}`));
  }
  rounds.putAll(days);
  taken.rounds = Object.keys(days).length;

  let budget = MAX_REPLAY_COST;
  for (const [slot, save] of savesIn(content)) {
    const route = routeOfSlot(slot);
    const cost = replayCost(save);
    const fate = cost > budget ? 'tooLong' : mergeSave(route, save);
    if (fate !== 'tooLong') budget -= cost;
    if (fate === 'game' || fate === 'board') taken[fate]++;
    else if (fate !== 'known') leaveOut(fate, nameOf(route));
  }

  for (const [key, fate] of adoptSettings(content.settings)) {
    if (fate === 'taken') taken.setting++;
    else if (fate !== 'known') leaveOut(fate, `Settings: ${key.split(':')[0]}`);
  }
  return { taken, leftOut };
}
