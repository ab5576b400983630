import { checkText, isCode } from '../../code';
import { fail, isLightsError } from '../../errors';
import { checkOptions } from '../options';
import type { Puzzle, ToggleOptions } from '../types';
import { readPuzzleCode } from './code';
import { isFlipId, readFlipId } from './flip';
import { readTypedBoard } from './typed';

/**
 * Reads a code, a Flip game ID or a typed board. A typed board has the `plus` pattern, the goal
 * `'off'` and one more state than its highest digit, unless `options` say otherwise. Codes and IDs
 * carry their own rules.
 */
export function decode(text: string, options: ToggleOptions = {}): Puzzle {
  try {
    return read(checkText(text), options);
  } catch (error) {
    if (!isLightsError(error) || error.code !== 'invalid-option') throw error;
    fail('invalid-text', `This board cannot be played: ${error.message}`);
  }
}

function read(text: string, options: ToggleOptions): Puzzle {
  if (isCode(text)) return readPuzzleCode(text);
  if (isFlipId(text)) return readFlipId(text);
  const board = readTypedBoard(text);
  const rules = { ...options, ...board };
  if (rules.preset === undefined) {
    rules.goal ??= 'off';
    rules.states ??= 1 + board.cells.reduce((highest, state) => Math.max(highest, state), 1);
  }
  return checkOptions(rules);
}
