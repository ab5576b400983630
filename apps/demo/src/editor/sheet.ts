import { decode, encode, type Puzzle } from '@lights/core';
import * as v from 'valibot';
import { checkCode, checkFitsScreen, fromBase64, toBase64 } from '../link/links';
import { attempt } from '../ui/attempt';
import { after } from './rules/moves';

export const STEPS = ['start', 'shape', 'presses', 'now', 'goal', 'answer'] as const;
export type StepName = (typeof STEPS)[number];

/** What the page must ask before it takes a press to be known. */
export const QUESTIONS = ['ends', 'reversible'] as const;
export type QuestionName = (typeof QUESTIONS)[number];

export const MAX_NAME = 24;

const Name = v.pipe(v.string(), v.maxLength(MAX_NAME));
const Index = v.pipe(v.number(), v.integer(), v.minValue(0));

/** All that the page knows beside the puzzle. An empty name stands for the usual one. */
const NotesSchema = v.object({
  face: v.optional(v.picklist(['lamp', 'arrow', 'dial', 'slider', 'counter', 'jug']), 'lamp'),
  /** A press moves the things about, where it would otherwise change them. */
  swaps: v.optional(v.boolean(), false),
  /** What the player calls a cell, and a switch: "statue", "lever". */
  thing: v.optional(Name, ''),
  switch: v.optional(Name, ''),
  cellNames: v.optional(v.array(Name), []),
  switchNames: v.optional(v.array(Name), []),
  stateNames: v.optional(v.array(Name), []),
  step: v.optional(v.picklist(STEPS), 'answer'),
  /** The questions that have no answer yet. */
  unasked: v.optional(v.array(v.picklist(QUESTIONS)), []),
  /** The press that is being recorded. */
  press: v.optional(Index, 0),
  /** The moves of the answer that the player has made. */
  made: v.optional(v.array(Index), []),
  /** The press after which the player's game looked different, while they show how it looks. */
  doubted: v.optional(v.nullable(Index), null),
});

export type Notes = v.InferOutput<typeof NotesSchema>;

/** A puzzle, the player's words for it, and their place on the page. */
export interface Sheet extends Notes {
  readonly puzzle: Puzzle;
}

const PLAIN: Notes = v.parse(NotesSchema, {});

export const sheetOf = (puzzle: Puzzle, notes: Partial<Notes> = {}): Sheet => ({
  ...PLAIN,
  ...notes,
  puzzle,
});

/** The puzzle's code and, where any note is not the usual one, a dot and those as URL-safe base64. */
export function writeSheet({ puzzle, ...notes }: Sheet): string {
  const code = encode(checkFitsScreen(puzzle));
  const own = Object.entries(notes).filter(
    ([name, note]) => JSON.stringify(note) !== JSON.stringify(PLAIN[name as keyof Notes]),
  );
  if (!own.length) return code;
  return `${code}.${toBase64(JSON.stringify(Object.fromEntries(own)))}`;
}

/** The puzzle and the player's words, for someone who starts afresh. */
export function writeWithoutPlace(sheet: Sheet): string {
  const { step, unasked, press, made, doubted } = PLAIN;
  return writeSheet({ ...sheet, step, unasked, press, made, doubted });
}

export function readSheet(text: string): Sheet {
  const [code, base64] = text.split('.');
  const puzzle = readPuzzle(code);
  const notes = base64 ? attempt(() => readNotes(base64)).value : PLAIN;
  if (!notes) throw new Error('The link was cut short or changed: copy all of it again');
  const isSound = !attempt(() => after(puzzle, notes.made)).problem;
  return { ...notes, puzzle, made: isSound ? notes.made : [] };
}

function readNotes(base64: string): Notes {
  return v.parse(NotesSchema, JSON.parse(fromBase64(base64)));
}

let lastRead: { readonly code: string; readonly puzzle: Puzzle } | undefined;

/** The same code gives the same object, so that a change of place does not start the solver again. */
function readPuzzle(code: string): Puzzle {
  if (lastRead?.code !== code) {
    lastRead = { code, puzzle: checkFitsScreen(decode(checkCode(code))) };
  }
  return lastRead.puzzle;
}
