import * as v from 'valibot';
import { gameKey } from './gameKeys';
import { BestSchema, results } from './results';
import { isInProgress, readSave, replayCost, savedGames, type SavedGame } from './saves';
import { idOf, readJson } from './shelf';

const FORMAT = 'lights-progress';
const VERSION = 1;
const MAX_RESULTS = 10_000;
const MAX_GAMES = 5000;
const MAX_REPLAY_COST = 500_000_000;

const HeaderSchema = v.looseObject({ format: v.literal(FORMAT), version: v.number() });

const BackupSchema = v.object({
  results: v.pipe(
    v.record(v.pipe(v.string(), v.regex(/^[a-z]+\/[\w/-]{1,60}$/)), BestSchema),
    v.maxEntries(MAX_RESULTS),
  ),
  games: v.pipe(
    v.record(v.pipe(v.string(), v.regex(/^\/[a-z][\w/-]*~{0,9}$/)), v.string()),
    v.maxEntries(MAX_GAMES),
  ),
});

/** All results and saves. A save goes as its text, so one that cannot be read is carried too. */
export function exportProgress(): string {
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    results: results.items.get(),
    games: Object.fromEntries(savedGames().map(({ slot, text }) => [slot, text])),
  });
}

function readBackup(text: string): v.InferOutput<typeof BackupSchema> {
  const header = readJson(HeaderSchema, text);
  if (!header)
    throw new Error('This is not a progress file from Lights, or it was changed or cut short');
  if (header.version > VERSION) throw new Error('This file comes from a newer version of Lights');
  const parsed = v.safeParse(BackupSchema, header, { abortEarly: true });
  if (!parsed.success) {
    const place = v.getDotPath(parsed.issues[0])?.slice(0, 60);
    throw new Error(`This progress file is damaged, at ${place}`);
  }
  const saves = Object.values(parsed.output.games);
  if (saves.reduce((cost, save) => cost + replayCost(save), 0) > MAX_REPLAY_COST) {
    throw new Error('The games in this file are too long to load');
  }
  return parsed.output;
}

type Timeline = NonNullable<SavedGame['timeline']>;

/** Whether `later` has all the moves of `earlier`, on the same board. */
function follows(later: Timeline, earlier: Timeline): boolean {
  const upTo = ({ start, moves }: Timeline): string =>
    JSON.stringify([start, moves.slice(0, earlier.moves.length)]);
  return upTo(later) === upTo(earlier);
}

export interface Imported {
  readonly results: number;
  readonly games: number;
  /** Games left out, because another is in progress in their place. */
  readonly clashes: number;
  readonly unreadable: number;
  /** Games for which storage had no room. */
  readonly unstored: number;
}

/** Adds a file's progress to what is here. No result gets worse, and no game in progress is lost. */
export function importProgress(text: string): Imported {
  const backup = readBackup(text);
  results.putAll(backup.results);
  const { length } = Object.keys(backup.results);
  const counts = { results: length, games: 0, clashes: 0, unreadable: 0, unstored: 0 };
  const here = new Map(savedGames().map((game) => [game.slot, game]));
  for (const [theirSlot, save] of Object.entries(backup.games)) {
    const theirs = readSave(save);
    let slot = idOf(theirSlot);
    while (here.has(slot) && !here.get(slot)?.timeline) slot += '~';
    const ours = here.get(slot)?.timeline;
    if (!theirs) counts.unreadable++;
    else if (!isInProgress(theirs) || (ours && follows(ours, theirs))) continue;
    else if (ours && isInProgress(ours) && !follows(theirs, ours)) counts.clashes++;
    else counts[store(slot, save) ? 'games' : 'unstored']++;
  }
  return counts;
}

function store(slot: string, save: string): boolean {
  try {
    localStorage.setItem(gameKey(slot), save);
    return true;
  } catch {
    return false;
  }
}
