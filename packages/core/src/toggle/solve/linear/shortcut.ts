// A first solution of a large, plain `plus` board, with no graph and no general chase.
import { cached } from './cache';
import { endStates, ignoredCells } from '../../rules/rules';
import { Echelon } from '../algebra/echelon';
import { Lanes } from '../algebra/lanes';
import type { Pace } from '../../../base/pace';
import { total } from '../algebra/vector';
import type { Puzzle, Solved } from '../../types';

/** On fewer cells, a model is made at once and serves the next board sooner. */
const MIN_CELLS = 500;

/**
 * The board as lines along its shorter side, with a margin of zeros: one place before each line,
 * and one line before the first. One more line after the last takes what the chase leaves wrong.
 */
interface Sheet {
  readonly states: number;
  readonly width: number;
  readonly lines: number;
  /** The places between one row and the next, and between one column and the next. */
  readonly rowStep: number;
  readonly colStep: number;
  /** The place of the first cell. */
  readonly first: number;
  /** The place of the line after the last. */
  readonly beyond: number;
}

export function hasShortcut(puzzle: Puzzle): boolean {
  const { cells, pattern, states, wrap, holes, effects, buttons, litOnly } = puzzle;
  if (cells.length < MIN_CELLS || pattern !== 'plus' || typeof states !== 'number') return false;
  return !(wrap || holes.length || effects || buttons || litOnly || ignoredCells(puzzle).length);
}

/**
 * Gives `undefined` where there is no solution or, with `mustBeShortest`, where there are several.
 * No part of its answer wins: that part would be the answer for its own end state, and shorter.
 */
export function takeShortcut(
  puzzle: Puzzle,
  mustBeShortest: boolean,
  pace: Pace,
): Solved | undefined {
  const sheet = sheetOf(puzzle);
  const { states, width, lines } = sheet;
  const echelon = cached(
    ['shortcut', states, width, lines],
    () => eliminate(sheet, pace),
    () => width ** 2 / 2,
  );
  const effectsAt = echelon.width - width;
  const optimal = echelon.places()[0] >= effectsAt;
  if (mustBeShortest && !optimal) return undefined;

  const { lanes } = echelon;
  let best: { presses: Uint8Array; length: number } | undefined;
  for (const endState of endStates(puzzle)) {
    const presses = errorsOn(sheet, puzzle, endState);
    const left = chase(sheet, presses.slice());
    const row = new Int32Array(lanes.wordsFor(echelon.width));
    lanes.putAll(row, effectsAt, left);
    echelon.reduce(row);
    if (lanes.lastBefore(row, echelon.width) >= effectsAt) continue;
    for (let at = 0; at < width; at++) presses[sheet.first + at] = lanes.get(row, at);
    chase(sheet, presses);
    const length = total(presses);
    if (!best || length < best.length) best = { presses, length };
  }
  return (
    best && { solvable: true, moves: movesOn(sheet, puzzle, best.presses, best.length), optimal }
  );
}

function sheetOf({ rows, cols, states }: Puzzle): Sheet {
  const width = Math.min(rows, cols);
  const lines = Math.max(rows, cols);
  const [rowStep, colStep] = cols > rows ? [1, width + 1] : [width + 1, 1];
  const first = width + 2;
  const beyond = first + lines * (width + 1);
  return { states: states as number, width, lines, rowStep, colStep, first, beyond };
}

/** Each cell's error, one line on: in the place of the press that will clear it. */
function errorsOn(sheet: Sheet, { rows, cols, cells, goal }: Puzzle, endState: number): Uint8Array {
  const { states, width, rowStep, colStep, first, beyond } = sheet;
  const values = new Uint8Array(beyond + width);
  const target = goal === 'on' ? 1 : endState;
  for (let row = 0, cell = 0; row < rows; row++) {
    let at = first + width + 1 + row * rowStep;
    for (let col = 0; col < cols; col++, cell++, at += colStep) {
      values[at] =
        cells[cell] + states - (typeof goal === 'string' ? target : (goal[cell] as number));
    }
  }
  return values;
}

/** Turns the errors into the presses that follow from the first line's, and gives what is left. */
function chase({ states, width, first, beyond }: Sheet, values: Uint8Array): Uint8Array {
  const clearing = new Uint8Array(6 * states).map((_, sum) => (6 * states - sum) % states);
  const line = width + 1;
  for (let start = first; start < beyond; start += line) {
    let before = 0;
    let here = values[start];
    for (let at = start; at < start + width; at++) {
      const after = values[at + 1];
      values[at + line] = clearing[values[at + line] + values[at - line] + before + here + after];
      before = here;
      here = after;
    }
  }
  return values.subarray(beyond);
}

/**
 * Rows hold a press of the first line, and what it leaves after the last. Only the first press is
 * chased. The chase commutes with adding up a line's neighbours, which gives each next one.
 */
function eliminate(sheet: Sheet, pace: Pace): Echelon {
  const { states, width, first, beyond } = sheet;
  const lanes = new Lanes(states);
  const effectsAt = lanes.wordsFor(width) * lanes.perWord;
  const echelon = new Echelon(lanes, effectsAt + width);
  const lone = new Uint8Array(beyond + width);
  lone[first] = 1;
  // With a margin at each end.
  let effect = new Uint8Array(width + 2);
  let earlier = new Uint8Array(width + 2);
  effect.set(chase(sheet, lone), 1);
  const reduced = new Uint8Array(3 * states).map((_, sum) => sum % states);
  for (let press = 0; press < width; press++) {
    const row = new Int32Array(lanes.wordsFor(echelon.width));
    lanes.put(row, press, 1);
    lanes.putAll(row, effectsAt, effect.subarray(1, -1));
    echelon.insert(row, pace);
    for (let at = 1; at <= width; at++) {
      earlier[at] = reduced[effect[at - 1] + effect[at + 1] + states - earlier[at]];
    }
    [effect, earlier] = [earlier, effect];
  }
  return echelon;
}

function movesOn(
  sheet: Sheet,
  { rows, cols }: Puzzle,
  presses: Uint8Array,
  length: number,
): number[] {
  const { rowStep, colStep, first } = sheet;
  // Each cell is written, and then kept or written over: a test would be guessed wrong half the time.
  const moves = Array<number>(length + 1);
  for (let row = 0, cell = 0, end = 0; row < rows; row++) {
    for (let col = 0, at = first + row * rowStep; col < cols; col++, cell++, at += colStep) {
      moves[end] = cell;
      for (let more = 1; more < presses[at]; more++) moves[end + more] = cell;
      end += presses[at];
    }
  }
  moves.pop();
  return moves;
}
