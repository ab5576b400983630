import * as v from 'valibot';
import { presses } from '../ui/words';
import { askOnceToPersist } from './persistence';
import { openShelf, useStore, type Shelf } from './shelf';

export const BestSchema = v.object({
  /** More is better for a score, and less for the others. A time is in milliseconds. */
  measure: v.picklist(['presses', 'time', 'score']),
  value: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  helped: v.boolean(),
  /** For a daily puzzle that was only ever solved after its day. */
  offDate: v.optional(v.literal(true)),
});

export type Best = v.InferOutput<typeof BestSchema>;
export type Results = Readonly<Record<string, Best | undefined>>;

/** Less is better. The clock starts at the first move, so a win in one has no time to beat. */
function costOf({ measure, value }: Best): number {
  if (measure === 'score') return -value;
  return measure === 'time' && value === 0 ? Infinity : value;
}

function isBetter(a: Best, b: Best): boolean {
  return a.helped === b.helped ? costOf(a) < costOf(b) : b.helped;
}

/** Any result without help beats any with it. The order of merging makes no difference. */
export function better(a: Best, b: Best): Best {
  if (a.measure !== b.measure) return a;
  const { measure, value, helped } = isBetter(b, a) ? b : a;
  return { measure, value, helped, ...(a.offDate && b.offDate && { offDate: true }) };
}

const shelf = openShelf('result', BestSchema, better);

function putAll(added: Readonly<Record<string, Best>>): void {
  shelf.putAll(added);
  if (Object.keys(added).length) askOnceToPersist();
}

export const results: Shelf<Best> = { ...shelf, putAll, put: (id, best) => putAll({ [id]: best }) };

export function useResults(): Results {
  return useStore(results.items);
}

export function formatBest({ measure, value, helped }: Best): string {
  const figure = {
    presses: presses(value),
    time: value ? `${Math.max(0.1, value / 1000).toFixed(1)} s` : 'won in one move',
    score: value.toLocaleString('en'),
  }[measure];
  return helped ? `${figure}, with help` : figure;
}

export function starsOf(best: Best | undefined, par: number): number {
  if (!best) return 0;
  if (best.helped || best.value > 2 * par) return 1;
  return best.value > par ? 2 : 3;
}
