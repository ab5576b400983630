import type { Choice } from './message';

/** For a language with two plural forms: `text` with a count and its noun in place of the `#`. */
export const counted =
  (one: string, other: string) =>
  (by: string, text: string): Choice => ({
    by,
    one: text.replace('#', `{${by}} ${one}`),
    other: text.replace('#', `{${by}} ${other}`),
  });
