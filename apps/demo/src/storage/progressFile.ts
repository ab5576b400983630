import { fingerprint } from '@lights/core/session';
import * as v from 'valibot';
import { attempt } from '../ui/attempt';
import { BestSchema } from './results';
import { RoundsSchema } from './rounds';
import { replayCost } from './saves';
import { readJson } from './shelf';

const FORMAT = 'lights-progress';
const VERSION = 1;
const MAX_RESULTS = 10_000;
const MAX_GAMES = 5000;
const MAX_REPLAY_COST = 500_000_000;

const HeaderSchema = v.looseObject({ format: v.literal(FORMAT), version: v.number() });

const IdSchema = v.pipe(v.string(), v.regex(/^[a-z]+\/[\w/-]{1,60}$/));
const SlotSchema = v.pipe(v.string(), v.regex(/^\/[a-z][\w/-]*(#kept)?~{0,9}$/));

const ContentSchema = v.object({
  results: v.pipe(v.record(IdSchema, BestSchema), v.maxEntries(MAX_RESULTS)),
  games: v.record(SlotSchema, v.string()),
  kept: v.optional(v.record(SlotSchema, v.array(v.string())), {}),
  rounds: v.optional(v.pipe(v.record(IdSchema, RoundsSchema), v.maxEntries(MAX_RESULTS)), {}),
  appearance: v.optional(v.record(v.string(), v.unknown()), {}),
});

export type Content = v.InferOutput<typeof ContentSchema>;

/** A file with no other field is from before there was a checksum. */
const FIRST_FIELDS = ['format', 'version', 'results', 'games'];

export function writeProgressFile(content: Content): string {
  const file = { format: FORMAT, version: VERSION, ...content };
  return JSON.stringify({ ...file, checksum: fingerprint(file) });
}

/** Each save with its slot: first those that were last played, then those kept beside them. */
export function savesIn({ games, kept }: Content): (readonly [slot: string, text: string])[] {
  const beside = Object.entries(kept).flatMap(([slot, texts]) =>
    texts.map((text) => [slot, text] as const),
  );
  return [...Object.entries(games), ...beside];
}

export function readProgressFile(text: string): Content {
  const header = readJson(HeaderSchema, text);
  if (!header) {
    throw new Error('This is not a progress file from Lights, or it was changed or cut short');
  }
  if (header.version > VERSION) throw new Error('This file comes from a newer version of Lights');
  const { checksum, ...file } = header;
  const needsChecksum = Object.keys(header).some((name) => !FIRST_FIELDS.includes(name));
  if (needsChecksum && !attempt(() => fingerprint(file) === checksum).value) {
    throw new Error('This file was changed after it was exported: its checksum does not match');
  }
  const parsed = v.safeParse(ContentSchema, file, { abortEarly: true });
  if (!parsed.success) {
    const place = v.getDotPath(parsed.issues[0])?.slice(0, 60);
    throw new Error(`This progress file is damaged, at ${place}`);
  }
  const saves = savesIn(parsed.output);
  if (saves.length > MAX_GAMES) {
    throw new Error(`This file holds more than ${MAX_GAMES.toLocaleString('en')} games`);
  }
  if (saves.reduce((cost, [, save]) => cost + replayCost(save), 0) > MAX_REPLAY_COST) {
    throw new Error('The games in this file are too long to load');
  }
  return parsed.output;
}
