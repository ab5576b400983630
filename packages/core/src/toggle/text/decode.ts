import { asText, checkText, isCode } from '../../code';
import { fail } from '../../errors';
import { checkOptions } from '../options';
import type { Puzzle, ToggleOptions } from '../types';
import { readPuzzleCode } from './code';
import { findFlipId, readFlipId } from './flip';
import { readTypedBoard, type TypedBoard } from './typed';

/**
 * Reads a code, a Flip game ID or a typed board. A typed board has the `plus` pattern, the goal
 * `'off'` and one more state than its highest digit, unless `options` say otherwise. Codes and IDs
 * carry their own rules.
 */
export function decode(text: string, options: ToggleOptions = {}): Puzzle {
  if (isCode(checkText(text))) return readPuzzleCode(text);
  const flipId = findFlipId(text);
  return asText(() => (flipId ? readFlipId(flipId) : withRules(readTypedBoard(text), options)));
}

function withRules({ rows, cols, cells }: TypedBoard, options: ToggleOptions): Puzzle {
  const highest = cells.reduce((most, state) => Math.max(most, state), 1);
  const rules = { ...options, rows, cols, cells: undefined };
  if (rules.preset === undefined) {
    rules.goal ??= 'off';
    rules.states ??= highest + 1;
  }
  const empty = checkOptions(rules);
  if (highest >= empty.states) {
    fail(
      'invalid-text',
      `The board holds a ${highest}, but its cells go from 0 to ${empty.states - 1}`,
    );
  }
  return checkOptions({ ...empty, cells });
}
