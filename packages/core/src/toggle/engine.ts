import type { Rules } from '../game';
import { rulesWith } from './create';
import { dealer } from './deal/dealer';
import type { Puzzle, ToggleOptions } from './types';

export const rules: Rules<Puzzle, number, ToggleOptions> = rulesWith(() => dealer);

/** A puzzle on the given `cells`, or a deal that can be solved and is not won. */
export function create(options: ToggleOptions = {}): Puzzle {
  return rules.create(options);
}
