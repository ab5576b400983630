import { isLightsError, type TextReading } from '@lights/core';
import { attempt } from '../attempt';
import type { Account } from '../WhatWasRead';
import { capital } from '../words';

/** A number to ask for, and what it settles. */
export interface Amount<Options> {
  readonly label: string;
  readonly usual: number;
  readonly max: number;
  readonly settle: (amount: number) => Options;
}

/** What to ask the player of a text that could be read in two ways. Each reply settles more. */
export interface Question<Options> {
  readonly ask: string;
  readonly replies: readonly (readonly [label: string, settled: Options])[];
  readonly amount?: Amount<Options>;
}

/** What a game has to say of the signs that it read. */
export interface Explanation<Options> extends Pick<Account, 'taken'> {
  /** The options that read them the other way round. */
  readonly swapped?: Options | undefined;
}

export interface Read<Board, Options> extends Explanation<Options>, Pick<Account, 'leftOut'> {
  readonly board: Board;
  /** Codes and IDs have none. */
  readonly signs?: TextReading['signs'];
}

export type Reading<Board, Options> = Read<Board, Options> | Question<Options>;

/** One game's way to read a text. */
export interface GridReader<Board, Options> {
  readonly decode: (text: string, settled: Options) => Board;
  readonly explain: (signs: TextReading['signs'], board: Board) => Explanation<Options>;
}

/** A sign as the subject of a sentence. */
export const nameOfSign = (sign: string): string => (sign ? `“${sign.toUpperCase()}”` : 'A blank');

/** Throws for a text that no reply can mend. */
export function readGrid<Board, Options>(
  { decode, explain }: GridReader<Board, Options>,
  text: string,
  settled: Options,
): Reading<Board, Options> {
  let heard: TextReading | undefined;
  let board: Board;
  try {
    board = decode(text, { ...settled, onRead: (reading: TextReading) => (heard = reading) });
  } catch (error) {
    const question = isLightsError(error) ? error.question : undefined;
    if (!question?.replies.length) throw error;
    return {
      ask: `${capital(question.doubt)}. Which is it?`,
      replies: question.replies.map(({ label, options }) => [label, { ...settled, ...options }]),
    };
  }
  if (!heard) return { board };
  const { taken, swapped } = explain(heard.signs, board);
  const other = swapped && { ...settled, ...swapped };
  return {
    board,
    signs: heard.signs,
    taken,
    swapped: other && attempt(() => decode(text, other)).value ? other : undefined,
    leftOut: heard.leftOut.map((line) => line.text),
  };
}
