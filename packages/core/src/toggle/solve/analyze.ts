import { fail } from '../../base/errors';
import { range } from '../../base/grid';
import { modelOf } from './linear/modelOf';
import { checkPuzzle } from '../rules/checked';
import { buildGraph, isIdle } from './linear/graph';
import { pressCount } from '../rules/patterns';
import { Echelon } from './algebra/echelon';
import { UNHURRIED } from '../../base/pace';
import { quietSet, type System } from './algebra/system';
import type { Analysis, Puzzle } from '../types';

const MAX_ENTRIES = 25_000_000;

export function analyze(puzzle: Puzzle): Analysis {
  const { cells, holes, states, buttons } = checkPuzzle(puzzle);
  const model = modelOf(puzzle, UNHURRIED, []);
  const { quietPlaces, echelon, graph } = model;
  // To press a cell that does nothing is quiet too, in each of its states.
  const idle =
    typeof states === 'number' && !buttons
      ? range(cells.length)
          .filter((cell) => isIdle(graph, cell) && !graph.absent[cell])
          .map(() => states)
      : [];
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

/** Sets of presses that change no cell, as how often each is made. Their sums are all such sets. */
export function quietPatterns(puzzle: Puzzle): number[][] {
  const model = modelOf(checkPuzzle(puzzle), UNHURRIED, []);
  checkEntries(model.quietPlaces.length, pressCount(puzzle));
  return model.quietPlaces.map((at) => Array.from(quietSet(model, at)));
}

/** How many states each press (a row) advances each cell (a column), from 0 up. */
export function matrix(puzzle: Puzzle): number[][] {
  checkEntries(pressCount(checkPuzzle(puzzle)), puzzle.cells.length);
  const { starts, targets, amounts, cellCount } = buildGraph(puzzle);
  return range(pressCount(puzzle)).map((press) => {
    const row = Array<number>(cellCount).fill(0);
    for (let at = starts[press]; at < starts[press + 1]; at++)
      row[targets[at]] = amounts?.[at] ?? 1;
    return row;
  });
}

function checkEntries(rows: number, cols: number): void {
  if (rows * cols <= MAX_ENTRIES) return;
  fail('too-large', `${rows} rows of ${cols} numbers is past the limit of ${MAX_ENTRIES} numbers`);
}
