import { checkFields, checkOneOf } from '../../base/check';
import { asText, checkText, isCode } from '../../base/code';
import { fail } from '../../base/errors';
import { readLines } from '../../text/lines';
import { givenOptions, type GridOptions } from '../../text/notation';
import { readGrid } from '../../text/readGrid';
import { create } from '../engine';
import { checkOptions, MAX_CELLS } from '../rules/options';
import type { Puzzle, ToggleOptions } from '../types';
import { readPuzzleCode } from './code';
import { findFlipId, readFlipId } from './flip';
import { checkSigns, HOLE, notationWith, statesOf, type Blank } from './signs';

/** The rules of a typed board, and what settles a text that could be read in two ways. */
export interface DecodeOptions extends ToggleOptions, Pick<GridOptions, 'headers'> {
  /** What a blank cell is. @default told from the text */
  readonly blank?: Blank | undefined;
  /** The sign or word of each state, from 0 up: `'.O'`, or `['left', 'up', 'right']`. */
  readonly signs?: string | readonly string[] | undefined;
}

/**
 * Reads a code, a Flip game ID or a typed board. A typed board has the `plus` pattern, the goal
 * `'off'` and one more state than its highest digit, unless `options` say otherwise. Codes and IDs
 * carry their own rules.
 */
export function decode(text: string, options?: DecodeOptions): Puzzle {
  if (isCode(checkText(text))) return readPuzzleCode(text);
  const flipId = findFlipId(text);
  return asText(() => (flipId ? readFlipId(flipId) : readTyped(text, givenOptions(options))));
}

function readTyped(text: string, options: DecodeOptions): Puzzle {
  checkFields('options', options);
  const { headers, blank, signs: givenSigns, ...rules } = options;
  if (blank !== undefined) checkOneOf('blank', blank, ['hole', 'off']);
  const signs = givenSigns === undefined ? [] : checkSigns(givenSigns);
  const hasSize = rules.rows !== undefined || rules.cols !== undefined;
  const size = rules.preset && !hasSize ? checkOptions({ preset: rules.preset }) : rules;
  const grid = readGrid(
    readLines(text, MAX_CELLS),
    notationWith(signs),
    { headers, rows: size.rows, cols: size.cols },
    blank !== undefined,
  );
  const typed = statesOf(grid, signs, blank);

  const highest = typed.reduce((most, state) => Math.max(most, state), 1);
  if (rules.preset === undefined) {
    rules.goal ??= 'off';
    rules.states ??= signs.length || highest + 1;
  }
  const { rows, cols } = grid;
  const empty = create({ ...rules, rows, cols, par: undefined, cells: typed.map(() => 0) });
  const { states } = empty;
  if (typeof states === 'number' && highest >= states) {
    const place = grid.placeOf(typed.indexOf(highest));
    fail(
      'invalid-text',
      `The board holds a ${highest} in ${place}, but its cells go from 0 to ${states - 1}`,
    );
  }
  const holes = new Set(empty.holes);
  for (let hole = typed.indexOf(HOLE); hole >= 0; hole = typed.indexOf(HOLE, hole + 1)) {
    holes.add(hole);
    typed[hole] = 0;
  }
  return checkOptions({ ...empty, holes: [...holes], cells: typed });
}
