/**
 * What went wrong. Codes are stable, while messages are for people and may change.
 *
 * - `invalid-option`: an option is unknown or wrong, or a state is.
 * - `invalid-move`: a move is malformed, or names no cell.
 * - `invalid-text`: a code, a typed board or a file cannot be read.
 * - `invalid-save`: a save cannot be read.
 * - `invalid-picture`: no board was found in a picture.
 * - `too-large`: the input is past a stated limit.
 * - `impossible`: no deal was found that meets the options.
 * - `too-tangled`: a position or a set of rules is too much work for the solver.
 */
export type ErrorCode =
  | 'invalid-option'
  | 'invalid-move'
  | 'invalid-text'
  | 'invalid-save'
  | 'invalid-picture'
  | 'too-large'
  | 'impossible'
  | 'too-tangled';

/** One answer to a {@link Question}. */
export interface Reply {
  /** The answer in English words, fit for a button. */
  readonly label: string;
  /** Read the text again with these options added, to take this answer. */
  readonly options: Readonly<Record<string, unknown>>;
}

/**
 * What a typed board leaves open, such as which sign means a lit cell, as a question for the
 * player.
 */
export interface Question {
  /** What is unclear, in English words that are fit for a player. */
  readonly doubt: string;
  /** The answers that the player can choose from. */
  readonly replies: readonly Reply[];
}

/**
 * What Lights throws for input that it cannot take. Its message names the cause, and its `code` is
 * stable. Test for it with {@link isLightsError}.
 */
export class LightsError extends Error {
  /** The same for every such error. `code` tells them apart. */
  override readonly name = 'LightsError';

  constructor(
    /** The kind of fault, for a program to tell errors apart. */
    readonly code: ErrorCode,
    message: string,
    /** Where a text leaves something open: the option of its reader that settles it. */
    readonly option?: string,
    /** With `option`, for a typed grid: what to ask the player. */
    readonly question?: Question,
  ) {
    super(message);
  }
}

/**
 * Tells whether an error is a {@link LightsError}. Use it in place of `instanceof`, since a site
 * may hold two copies of the core.
 *
 * @example
 * ```ts
 * import { create, isLightsError } from '@lights/core';
 *
 * try {
 *   create({ rows: 0 });
 * } catch (error) {
 *   if (!isLightsError(error)) throw error;
 *   console.log(error.code, error.message);
 * }
 * ```
 */
export function isLightsError(error: unknown): error is LightsError {
  return (error as Error | undefined)?.name === 'LightsError';
}

export function fail(code: ErrorCode, message: string): never {
  throw new LightsError(code, message);
}

/** Refuses a text that leaves something open. The message must name `option` too. */
export function askFor(option: string, message: string, question?: Question): never {
  throw new LightsError('invalid-text', message, option, question);
}
