import { fingerprint } from '@lights/core/internal';
import * as v from 'valibot';
import { attempt } from '../ui/attempt';
import { readJson } from './shelf';

const FORMAT = 'lights-progress';
const VERSION = 1;
const MAX_ENTRIES = 10_000;
const MAX_GAMES = 5000;

const HeaderSchema = v.looseObject({ format: v.literal(FORMAT), version: v.number() });

/** Its entries are checked one at a time as they are taken, so that an odd one costs no other. */
const Part = v.pipe(v.record(v.string(), v.unknown()), v.maxEntries(MAX_ENTRIES));

const ContentSchema = v.object({
  results: Part,
  games: Part,
  kept: v.optional(Part, {}),
  rounds: v.optional(Part, {}),
  settings: v.optional(Part, {}),
  /** Earlier files have this in place of `settings`. */
  appearance: v.optional(Part),
});

export type Content = Omit<v.InferOutput<typeof ContentSchema>, 'appearance'>;

/** A file with no other field is from before there was a checksum. */
const FIRST_FIELDS = ['format', 'version', 'results', 'games'];

export function writeProgressFile(content: Content): string {
  const file = { format: FORMAT, version: VERSION, ...content };
  return JSON.stringify({ ...file, checksum: fingerprint(file) });
}

/** Each save with its slot: first those that were last played, then those kept beside them. */
export function savesIn({ games, kept }: Content): (readonly [slot: string, text: unknown])[] {
  const beside = Object.entries(kept).flatMap(([slot, texts]) =>
    [texts].flat().map((text) => [slot, text] as const),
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
    const [issue] = parsed.issues;
    throw new Error(
      issue.type === 'max_entries'
        ? `This file holds more than ${MAX_ENTRIES.toLocaleString('en')} ${v.getDotPath(issue)}`
        : `This progress file is damaged, at ${v.getDotPath(issue)}`,
    );
  }
  const { appearance = {}, ...content } = parsed.output;
  if (savesIn(content).length > MAX_GAMES) {
    throw new Error(`This file holds more than ${MAX_GAMES.toLocaleString('en')} games`);
  }
  for (const [name, value] of Object.entries(appearance)) {
    content.settings[`${name}:value`] = JSON.stringify(value);
  }
  return content;
}
