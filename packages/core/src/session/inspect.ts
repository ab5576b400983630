import { fail } from '../base/errors';
import type { Game, Rules } from '../game';
import type { Timeline } from '../timeline';
import { readSave } from './pack';
import { setUp } from './setup';

/** What {@link inspectSave} tells of a save. */
export interface Inspected<G extends Game, Move> {
  /** The saved game, with its history. */
  readonly timeline: Timeline<G, Move>;
  /** The options that it was played under, as JSON. */
  readonly options: string;
  /** Whether it also holds a game that was put aside. */
  readonly canReopen: boolean;
}

/**
 * Reads a stored text as a session would, for a page that lists, tidies or exports saves. It throws
 * `invalid-save` for one that a session would pass over.
 */
export function inspectSave<G extends Game, Move, Options>(
  rules: Rules<G, Move, Options>,
  text: string,
): Inspected<G, Move> {
  const setup = setUp(rules, {});
  try {
    const { sitting, options } = readSave(setup, text);
    return { timeline: sitting.timeline, options, canReopen: !!sitting.aside };
  } catch (error) {
    fail('invalid-save', (error as Error).message);
  }
}
