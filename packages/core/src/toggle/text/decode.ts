import { checkFields, checkOneOf } from '../../base/check';
import { asText, checkText, isCode } from '../../base/code';
import { fail } from '../../base/errors';
import { range } from '../../base/grid';
import { readLines } from '../../text/lines';
import { givenOptions, type GridOptions } from '../../text/notation';
import { readGrid } from '../../text/readGrid';
import { create } from '../engine';
import { checkOptions } from '../rules/options';
import type { Puzzle, ToggleOptions } from '../types';
import { readPuzzleCode } from './code';
import { findFlipId, readFlipId } from './flip';
import { askForRules, goalIn, statesIn } from './remarks';
import { NOTATION } from './notation';
import { checkSigns, meaningsOf } from './signs';

/**
 * What {@link decode} takes with a typed board: its rules, and the answers that settle a text which
 * could be read in two ways.
 */
export interface DecodeOptions extends ToggleOptions, Omit<GridOptions, 'rows' | 'cols'> {
  /** Whether a blank in the grid is a hole or a light that is off. @default told from the text */
  readonly blank?: 'hole' | 'off' | undefined;
  /**
   * The sign or word of each state, from 0 up: `'.O'`, or `['left', 'up', 'right']`. An object
   * gives the state of some signs, or makes them holes: `{ O: 1, '#': 'hole' }`.
   */
  readonly signs?:
    string | readonly string[] | Readonly<Record<string, number | 'hole'>> | undefined;
}

/**
 * Reads a puzzle from a code, a typed board or a Flip game ID.
 *
 * - **A code** is what {@link encode} gave. White space inside it is ignored.
 * - **A typed board** has the `plus` pattern, the goal `'off'` and one more state than its highest
 *   digit, unless the text or `options` say otherwise.
 * - **A Flip game ID** comes from Simon Tatham's Portable Puzzle Collection, alone or at the end of
 *   a link. It is `WxH:MATRIX,GRID`, width first; one number alone is a square, and a `c` or an `r`
 *   may follow the size. With N cells, bit `i * N + j` of MATRIX says that pressing i flips j, and
 *   GRID is N bits. Each is one run of hex digits, high bit first. The goal is `'off'`. An ID with
 *   `#` holds only Flip's own seed, and is refused.
 *
 * `options` are for typed boards only, since codes and IDs hold their own rules.
 *
 * @throws `invalid-text` for a text that cannot be read, or that could be read in two ways. The
 * error's `question` then says what to ask the player.
 * @throws `too-large` past 8,000,000 characters.
 *
 * @example
 * ```ts
 * import { decode } from '@lights/core';
 *
 * const puzzle = decode('X.X\n.X.\nX..', { wrap: true });
 * console.log(puzzle.cells); // [1, 0, 1, 0, 1, 0, 1, 0, 0]
 * ```
 */
export function decode(text: string, options?: DecodeOptions): Puzzle {
  if (isCode(checkText(text))) return readPuzzleCode(text);
  const flipId = findFlipId(text);
  return asText(() => (flipId ? readFlipId(flipId) : readTyped(text, givenOptions(options))));
}

function readTyped(text: string, options: DecodeOptions): Puzzle {
  checkFields('options', options);
  const { headers, firstLine, lastLine, onRead, blank, signs, ...rules } = options;
  if (blank !== undefined) checkOneOf('blank', blank, ['hole', 'off']);
  const named = checkSigns(signs);
  const hasSize = rules.rows !== undefined || rules.cols !== undefined;
  const preset = rules.preset && !hasSize ? checkOptions({ preset: rules.preset }) : undefined;
  const grid = readGrid(readLines(text, NOTATION), NOTATION, {
    headers,
    firstLine,
    lastLine,
    onRead,
    blank,
    named,
    rows: (preset ?? rules).rows,
    cols: (preset ?? rules).cols,
    outline: preset?.holes.length ? preset : undefined,
  });
  rules.goal ??= goalIn(grid) ?? (rules.preset ? undefined : 'off');
  askForRules(grid, rules);
  const isList = typeof signs === 'string' || Array.isArray(signs);
  const meanings = meaningsOf(grid, named, isList, blank);
  const stateOf = (sign: string): number => Number(meanings.get(sign)) || 0;
  const top = grid.signs.reduce((one, other) => (stateOf(other) > stateOf(one) ? other : one));
  const needed = Math.max(2, stateOf(top) + 1, isList ? named.size : 0);

  if (!rules.preset) rules.states ??= statesIn(grid, needed);
  const states = rules.states ?? checkOptions({ preset: rules.preset }).states;
  if (typeof states === 'number' && states > 1 && stateOf(top) >= states) {
    const fault = `The board holds a ${stateOf(top)}, as ${grid.nameOf(top)}`;
    fail('invalid-text', `${fault}, but its cells go from 0 to ${states - 1}`);
  }
  const { rows, cols, cells } = grid;
  const puzzle = create({ ...rules, rows, cols, par: undefined, cells: cells.map(stateOf) });
  const holes = [...meanings.values()].includes('hole')
    ? range(cells.length).filter((cell) => meanings.get(cells[cell]) === 'hole')
    : [];
  grid.report(meanings);
  return holes.length
    ? checkOptions({ ...puzzle, holes: [...new Set([...puzzle.holes, ...holes])] })
    : puzzle;
}
