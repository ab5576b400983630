import type { Phrase } from '../packages/react/src/labels/phrase.ts';

/** It passes for any argument of any phrase: a number, a list, a fraction, a hint, a placement. */
const ANYTHING: unknown = Object.create(Object.assign([1], { move: {}, cleared: [] }), {
  numerator: { value: 1, enumerable: true },
  denominator: { value: 2, enumerable: true },
});

/** The names of the values that a label's text can use. */
export const offeredBy = (label: Phrase): string[] =>
  Object.keys(label.values(...(Array(5).fill(ANYTHING) as never)));
