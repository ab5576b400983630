/** What went wrong. Codes are stable; messages are for people and may change. */
export type ErrorCode =
  | 'invalid-option'
  | 'invalid-move'
  | 'invalid-text'
  | 'invalid-save'
  | 'invalid-picture'
  | 'too-large'
  | 'impossible'
  | 'too-tangled';

/** One way to settle a question: read the text again with these options added. */
export interface Reply {
  readonly label: string;
  readonly options: Readonly<Record<string, unknown>>;
}

/** What a text leaves open, in English words that are fit for a player. */
export interface Question {
  readonly doubt: string;
  readonly replies: readonly Reply[];
}

export class LightsError extends Error {
  override readonly name = 'LightsError';

  constructor(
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

/** Use this, not `instanceof`: a site may hold two copies of the core. */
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
