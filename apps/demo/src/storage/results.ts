import * as v from 'valibot';
import { presses } from '../ui/words';
import { openShelf, useStore } from './shelf';

export const BestSchema = v.object({
  /** More is better for a score, and less for the others. A time is in milliseconds. */
  measure: v.picklist(['presses', 'time', 'score']),
  value: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  helped: v.boolean(),
});

export type Best = v.InferOutput<typeof BestSchema>;
export type Results = Readonly<Record<string, Best | undefined>>;

/** Any result without help beats any with it. The order of merging makes no difference. */
export function better(a: Best, b: Best): Best {
  if (a.measure !== b.measure) return a;
  if (a.helped !== b.helped) return a.helped ? b : a;
  return (a.measure === 'score' ? b.value > a.value : b.value < a.value) ? b : a;
}

export const results = openShelf('result', BestSchema, better);

export function useResults(): Results {
  return useStore(results.items);
}

export function formatBest({ measure, value, helped }: Best): string {
  const figure = {
    presses: presses(value),
    time: `${(value / 1000).toFixed(1)} s`,
    score: value.toLocaleString('en'),
  }[measure];
  return helped ? `${figure}, with help` : figure;
}

export function starsOf(best: Best | undefined, par: number): number {
  if (!best) return 0;
  if (best.helped || best.value > 2 * par) return 1;
  return best.value > par ? 2 : 3;
}
