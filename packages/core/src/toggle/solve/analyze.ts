import { fail } from '../../base/errors';
import { modulo, range } from '../../base/grid';
import { modelOf } from './linear/modelOf';
import { checkPuzzle } from '../rules/checked';
import { isIdle, type Graph } from './linear/graph';
import { partsOf } from '../rules/mechanism';
import { NOT_LINEAR, refuseFeatures } from './features';
import { amountOf, cellOf, moveCount, pressCount, statesOf, stops } from '../rules/patterns';
import { Echelon } from './algebra/echelon';
import { UNHURRIED } from '../../base/pace';
import { quietSet, type System } from './algebra/system';
import type { Analysis, Puzzle } from '../types';

const MAX_ENTRIES = 25_000_000;

/**
 * Counts a puzzle's quiet sets, which are sets of presses that together change no cell. That tells
 * how many solutions a solvable board has. It reads no clock, and always finishes.
 *
 * @throws `invalid-option` for a mechanism, unless several goals are all that makes it one.
 *
 * @example
 * ```ts
 * import { analyze, create } from '@lights/core';
 *
 * console.log(analyze(create({ preset: 'classic' })).nullity); // 2
 * ```
 */
export function analyze(puzzle: Puzzle): Analysis {
  const { cells, holes } = checkPuzzle(puzzle);
  refuseFeatures('analyze', puzzle, NOT_LINEAR);
  const model = modelOf(puzzle, UNHURRIED, []);
  const { quietPlaces, echelon, graph } = model;
  const idle = idleCells(puzzle, graph).map((cell) => graph.states[cell]);
  const ranks = [2, 3, 5, 7, 11, 13]
    .filter((prime) => model.lanes.modulus % prime === 0)
    .map((prime) => rankAt(model, prime));
  return {
    cellCount: cells.length - holes.length,
    nullity: Math.max(...ranks) + idle.length,
    quietFactors: [...quietPlaces.map((at) => echelon.order(at)), ...idle],
  };
}

/** Multiplying all quiet sets by `prime` divides their count by a power of it: this gives which. */
function rankAt({ lanes, echelon, quietPlaces, effectsAt }: System, prime: number): number {
  const exponentIn = (span: Echelon, places: number[]): number => {
    let exponent = 0;
    for (const at of places) {
      for (let order = span.order(at); order % prime === 0; order /= prime) exponent++;
    }
    return exponent;
  };
  const multiples = new Echelon(lanes, effectsAt);
  const words = lanes.wordsFor(effectsAt);
  for (const at of prime === lanes.modulus ? [] : quietPlaces) {
    const row = new Int32Array(words);
    lanes.subtract(row, echelon.pivots.get(at) as Int32Array, prime, words);
    multiples.insert(row, UNHURRIED);
  }
  return exponentIn(echelon, quietPlaces) - exponentIn(multiples, multiples.places());
}

/**
 * Lists quiet sets, which are sets of presses that together change no cell. Each says how often
 * every press is made, and every other quiet set is a sum of these. It reads no clock, and always
 * finishes.
 *
 * @throws `invalid-option` for a mechanism, unless several goals are all that makes it one.
 * @throws `too-large` past 25 million numbers.
 */
export function quietPatterns(puzzle: Puzzle): number[][] {
  refuseFeatures('quietPatterns', checkPuzzle(puzzle), NOT_LINEAR);
  const model = modelOf(puzzle, UNHURRIED, []);
  const idle = idleCells(puzzle, model.graph);
  const presses = range(pressCount(puzzle));
  checkEntries(model.quietPlaces.length + idle.length, presses.length);
  return [
    ...model.quietPlaces.map((at) => Array.from(quietSet(model, at))),
    ...idle.map((cell) => presses.map((press) => Number(press === cell))),
  ];
}

/** To press a cell that does nothing is quiet too, in each of its states. */
function idleCells({ states, buttons }: Puzzle, graph: Graph): number[] {
  if (typeof states !== 'number' || buttons) return [];
  return range(graph.cellCount).filter((cell) => isIdle(graph, cell) && !graph.absent[cell]);
}

/**
 * Gives a table of how many states each move (a row) advances each cell (a column). An entry is
 * negative only for a cell that stops.
 *
 * @throws `invalid-option` where a press has `repeat`, `cycles` or `set`.
 * @throws `too-large` past 25 million numbers.
 */
export function matrix(puzzle: Puzzle): number[][] {
  refuseFeatures('matrix', checkPuzzle(puzzle), ['repeat', 'cycles', 'set']);
  checkEntries(moveCount(puzzle), puzzle.cells.length);
  return range(moveCount(puzzle)).map((move) => {
    const row = Array<number>(puzzle.cells.length).fill(0);
    for (const effect of partsOf(puzzle, move).add) {
      const [cell, by] = [cellOf(effect), amountOf(effect)];
      row[cell] = stops(puzzle, cell) ? by : modulo(by, statesOf(puzzle, cell));
    }
    return row;
  });
}

function checkEntries(rows: number, cols: number): void {
  if (rows * cols <= MAX_ENTRIES) return;
  fail('too-large', `${rows} rows of ${cols} numbers is past the limit of ${MAX_ENTRIES} numbers`);
}
