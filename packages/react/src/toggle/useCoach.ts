import { rules, type Puzzle, type ToggleOptions } from '@lights/core';
import { useAnswer } from '../solving/useAnswer';
import { useHydrated } from '../useHydrated';

type Coach = typeof import('./coach');

let loaded: Coach | undefined;

export const loadCoach = async (): Promise<Coach> => (loaded = await import('./coach'));

/** Deals by `par` only once the coach has loaded. */
export const deal = (options?: ToggleOptions): Puzzle =>
  (loaded ?? rules).create(options);

/** The coach, once it has loaded, or why it did not. Never while hydrating: the server had none. */
export function useCoach(): [Coach | undefined, Error | undefined] {
  const hydrated = useHydrated();
  const { error } = useAnswer(true, loadCoach);
  return [hydrated ? loaded : undefined, error];
}
