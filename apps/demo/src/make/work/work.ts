import { create } from '@lights/core';
import { THEMES } from '@lights/react';
import * as v from 'valibot';
import { readSheet, sheetOf, writeSheet, type Sheet } from '../../editor/sheet';
import { attempt } from '../../ui/attempt';

/** A scene is always this wide, in the units of its boxes. */
export const WIDTH = 1000;
export const USUAL_HEIGHT = 750;
export const MIN_HEIGHT = 200;
export const MAX_HEIGHT = 3000;
export const MAX_TITLE = 80;
/** The game's status line has room for so many letters on a phone. */
export const MAX_WORDS = 90;
const MAX_PIECES = 400;

/** What a player may be given, by the names that `hide` knows. */
export const AIDS = {
  hint: 'Hints',
  solution: 'The whole solution',
  undo: 'Undo',
  preview: 'Show what a press will change',
  stats: 'Moves and par',
};
export type Aid = keyof typeof AIDS;

export const isAddress = (picture: string): boolean => /^https?:\/\//i.test(picture);

/** The picture itself, its address on the web, or nothing. */
const Picture = v.pipe(v.string(), v.regex(/^(data:image\/|https?:\/\/|$)/i));
const words = (most: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(most));
const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const Length = between(0, MAX_HEIGHT);
const Index = v.pipe(v.string(), v.digits());

/** By state. A switch has one, at 0. */
const Pictures = v.record(Index, Picture);

const Group = v.object({
  /** For each piece that has none of its own. */
  pictures: Pictures,
  /** By the piece's number, and only where it was moved or given a picture. */
  boxes: v.record(Index, v.tuple([Length, Length, Length, Length])),
  own: v.record(Index, Pictures),
});

const DressSchema = v.object({
  title: words(MAX_TITLE),
  goal: words(MAX_WORDS),
  won: words(MAX_WORDS),
  backdrop: Picture,
  height: between(MIN_HEIGHT, MAX_HEIGHT),
  cells: Group,
  switches: Group,
  theme: v.picklist(THEMES),
  colors: v.record(Index, v.string()),
  language: v.pipe(v.string(), v.regex(/^[a-z]{2}$/)),
  withheld: v.array(v.picklist(Object.keys(AIDS) as Aid[])),
});

export type Group = v.InferOutput<typeof Group>;
export type GroupName = 'cells' | 'switches';
export type Box = Group['boxes'][string];

/** A puzzle in the making: its rules, and all that dresses them. */
export interface Work extends v.InferOutput<typeof DressSchema> {
  readonly sheet: Sheet;
}

export const NO_PIECES: Group = { pictures: {}, boxes: {}, own: {} };

export const workOf = (sheet: Sheet, dress: Partial<Work> = {}): Work => ({
  title: '',
  goal: '',
  won: '',
  backdrop: '',
  height: USUAL_HEIGHT,
  cells: NO_PIECES,
  switches: NO_PIECES,
  theme: 'dark',
  colors: {},
  language: 'en',
  withheld: ['solution'],
  ...dress,
  sheet,
});

export const firstWork = (): Work =>
  workOf(sheetOf(create({ goal: 'off', par: 3, seed: 'make' }), { step: 'start' }));

export function checkSize(sheet: Sheet): Sheet {
  if (sheet.puzzle.cells.length + (sheet.puzzle.buttons?.length ?? 0) <= MAX_PIECES) return sheet;
  throw new Error(`A scene holds ${MAX_PIECES} things and switches at most`);
}

const FORMAT = 'lights-puzzle';
const VERSION = 1;

const HeaderSchema = v.looseObject({ format: v.literal(FORMAT), version: v.number() });
const FileSchema = v.object({ ...DressSchema.entries, sheet: v.string() });

/** The work as plain data: for the browser's storage, a file and a link alike. */
export const packWork = (work: Work): object => ({
  format: FORMAT,
  version: VERSION,
  ...work,
  sheet: writeSheet(work.sheet),
});

export function unpackWork(data: unknown): Work {
  if (!v.is(HeaderSchema, data)) {
    throw new Error(
      'This is not a puzzle that was saved from this page, or it was changed or cut short',
    );
  }
  if (data.version > VERSION) throw new Error('This puzzle comes from a newer version of Lights');
  const parsed = v.safeParse(FileSchema, data, { abortEarly: true });
  if (!parsed.success) {
    throw new Error(`This puzzle is damaged, at ${v.getDotPath(parsed.issues[0])}`);
  }
  const { value: sheet } = attempt(() => readSheet(parsed.output.sheet));
  if (!sheet) throw new Error('This puzzle is damaged, in its rules');
  return { ...parsed.output, sheet: checkSize(sheet) };
}

export const readWork = (text: string): Work => unpackWork(attempt(() => JSON.parse(text)).value);

export function fileNameOf({ title }: Work, ending: string): string {
  const parts = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  return `${parts?.join('-') ?? 'puzzle'}.${ending}`;
}
