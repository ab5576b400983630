import { fail } from '../../errors';
import type { Random } from '../../random';
import { buildGraph } from '../solver/graph';
import { inTime, paceFor } from '../solver/pace';
import type { Puzzle } from '../types';
import { climb } from './climb';
import { guess } from './guess';
import { ceilingOf, findRivalry, type Rivalry } from './rivalry';
import { rivalJudges } from './rivals';
import { Walker } from './walker';
import { witnessJudge } from './witnesses';

// Released seeds depend on the order of these tries, and on the number of fresh walks.
const MAX_WALK_STEPS = 60_000_000;
const FRESH_WALKS = 200;

/** A board whose shortest solution has exactly `par` presses. The cheapest proof is tried first. */
export function dealPar(puzzle: Puzzle, random: Random, par: number): number[] {
  const { rows, cols, holes, states, litOnly } = puzzle;
  // Lit-only may have to go round by presses that cancel out, so no ceiling holds for it.
  const isWithin = (ceiling: number): boolean =>
    par <= ceiling ||
    (!litOnly &&
      fail('impossible', `No board has par ${par}: none takes more than ${ceiling} presses`));
  const fits = isWithin((rows * cols - holes.length) * (states - 1));

  const graph = buildGraph(puzzle);
  const walker = new Walker(puzzle, graph, random, par);
  let cells = fits ? walker.walk(witnessJudge(puzzle, graph)) : undefined;
  if (cells) return cells;

  const rivalry = findRivalry(puzzle, graph);
  if (rivalry && isWithin(ceilingOf(rivalry))) cells = outdoRivals(rivalry, walker);
  if (rivalry && litOnly) cells ??= climb(rivalry.system, walker);
  if (cells) return cells;
  const example = walker.highest ? `, such as ${walker.highest}` : '';
  fail('impossible', `No board of par ${par} was found: try a lower one${example}`);
}

function outdoRivals(rivalry: Rivalry, walker: Walker): number[] | undefined {
  const { system } = rivalry;
  const pace = paceFor(MAX_WALK_STEPS);
  const newJudge = rivalJudges(rivalry, pace);
  if (!newJudge) return guess(system, walker);
  return inTime(() => {
    for (let walks = 0; ; walks++) {
      const cells = walker.walk(newJudge(), walks >= FRESH_WALKS);
      if (cells) return cells;
      pace(200 + 16 * system.graph.size);
    }
  });
}
