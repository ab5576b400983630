import type { LightsError } from '@lights/core';
import { capital } from './words';

export type Attempt<Value> =
  | { readonly value: Value; readonly problem?: undefined }
  | { readonly value?: undefined; readonly problem: string };

/** An error's message, as a sentence for the player. */
export function problemOf(error: unknown): string {
  // Where the library asks, its message names an option, which means nothing to a player.
  const message = (error as LightsError).question?.doubt ?? (error as Error).message;
  return capital(message) + (message.endsWith('.') ? '' : '.');
}

export function attempt<Value>(work: () => Value): Attempt<Value> {
  try {
    return { value: work() };
  } catch (error) {
    return { problem: problemOf(error) };
  }
}
