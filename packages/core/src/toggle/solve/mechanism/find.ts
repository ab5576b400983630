import { both, inTime, paceFor, type Pace } from '../../../base/pace';
import { MAX_DENSE_CELLS } from '../../rules/options';
import type { Puzzle } from '../../types';
import type { Machine } from '../ordered/machine';
import { search, type Finding, type Found } from '../ordered/search';
import { byCounting } from './counting';
import { lacksPieces } from './pieces';
import { byAlgebra, byDetours } from './turning';

/** Rules whose every board takes no more steps than this to search are always searched to the end. */
const SEARCHABLE_STEPS = 200_000_000;
const MIN_COUNTING_STEPS = 20_000;
const MAX_COUNTING_STEPS = 100_000_000;

type Attempt = () => Finding | undefined;

interface Wishes {
  /** Only the length matters. */
  readonly anyRuns?: boolean | undefined;
  /** Hears of a solution that is not proven shortest, and tells whether that will do. */
  readonly isEnough?: ((found: Found) => boolean) | undefined;
}

/** Answers a board that is not won, or gives `undefined` where that is too much work. */
export function findSolution(
  puzzle: Puzzle,
  machine: Machine,
  pace: Pace,
  { anyRuns = false, isEnough }: Wishes,
): Finding | undefined {
  let unproven: Found | undefined;
  for (const attempt of attemptsFor(puzzle, machine, anyRuns, pace)) {
    const finding = inTime(attempt);
    if (!finding) continue;
    if ('proof' in finding || !finding.unproven || isEnough?.(finding)) return finding;
    unproven = finding;
  }
  return unproven;
}

/** The search takes any rules. What is quicker on some comes before it. */
function attemptsFor(puzzle: Puzzle, machine: Machine, anyRuns: boolean, pace: Pace): Attempt[] {
  const { cells } = puzzle;
  const { moves, fields, boardCount, cost } = machine;
  const searchAll: Attempt = () => search(machine, cells, pace);
  if (moves.every(({ add, set }) => !add.length && !set.length)) {
    return [
      () => (lacksPieces(machine, cells) ? { proof: { type: 'pieces' } } : undefined),
      searchAll,
    ];
  }
  if (moves.some(({ repeat, cycles, set }) => repeat || cycles.length || set.length))
    return [searchAll];

  const steps = boardCount * moves.length * cost;
  const isLarge = steps > SEARCHABLE_STEPS;
  if (fields.some(({ stops }) => stops)) {
    const runs = anyRuns ? 'any' : 'few';
    const share = Math.min(MIN_COUNTING_STEPS + steps / 2, MAX_COUNTING_STEPS);
    return [
      () =>
        byCounting(
          machine,
          cells,
          isLarge || anyRuns ? runs : 'fewest',
          both(pace, paceFor(share)),
        ),
      searchAll,
      () => byCounting(machine, cells, runs, pace),
    ];
  }
  if (!isLarge || moves.length > MAX_DENSE_CELLS) return [searchAll];
  return [
    () => byAlgebra(puzzle, machine, pace),
    () => byDetours(puzzle, machine, pace),
    searchAll,
  ];
}
