import { capital } from './words';

export type Attempt<Value> =
  | { readonly value: Value; readonly problem?: undefined }
  | { readonly value?: undefined; readonly problem: string };

/** An error's message, as a sentence for the player. */
export function problemOf(error: unknown): string {
  const { message } = error as Error;
  return capital(message) + (message.endsWith('.') ? '' : '.');
}

export function attempt<Value>(work: () => Value): Attempt<Value> {
  try {
    return { value: work() };
  } catch (error) {
    return { problem: problemOf(error) };
  }
}
