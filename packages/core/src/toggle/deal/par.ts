import { fail } from '../../base/errors';
import type { Random } from '../../base/random';
import { buildGraph } from '../solve/linear/graph';
import { equationsOf } from '../solve/linear/model';
import { ignoredCells } from '../rules/rules';
import { both, inTime, paceFor, type Pace } from '../../base/pace';
import { modulusOf } from '../rules/patterns';
import type { Puzzle } from '../types';
import { climb } from './climb';
import { guess } from './guess';
import { ceilingOf, findRivalry, type Rivalry } from './rivalry';
import { rivalJudges, type RivalJudges } from './rivals';
import { Walker } from './walker';
import { witnessJudge } from './witnesses';

// Released seeds depend on the order of these tries, and on these two numbers.
const MAX_WALK_STEPS = 60_000_000;
const FRESH_WALKS = 200;
/** What a walk without algebra takes. */
const WALK_STEPS_PER_PRESS = 50;

/** A board whose shortest solution has exactly `par` presses. The cheapest proof is tried first. */
export function dealPar(
  overall: Pace,
  puzzle: Puzzle,
  random: Random,
  par: number,
  accepts: (cells: number[]) => boolean = () => true,
): number[] {
  const { rows, cols, holes, buttons } = puzzle;
  const presses = buttons?.length ?? rows * cols - holes.length;
  const fits = isWithin(presses * (modulusOf(puzzle) - 1), puzzle, par);
  overall(WALK_STEPS_PER_PRESS * presses);
  const graph = buildGraph(puzzle);
  const equations = equationsOf(puzzle, graph, ignoredCells(puzzle));
  const walker = new Walker(puzzle, graph, random, par, accepts, overall);
  const cells =
    (fits && !equations.amounts ? walker.walk(witnessJudge(puzzle, equations)) : undefined) ??
    dealByAlgebra(findRivalry(puzzle, graph, equations, overall), walker);
  if (cells) return cells;
  const example = walker.highest && walker.highest < par ? `, such as ${walker.highest}` : '';
  fail('impossible', `No board of par ${par} was found: try a lower one${example}`);
}

/** Only the last try may run on the solver's steps: where they end must not shift a later one. */
function dealByAlgebra(rivalry: Rivalry | undefined, walker: Walker): number[] | undefined {
  if (!rivalry) return undefined;
  const { model } = rivalry;
  if (!isWithin(ceilingOf(rivalry), walker.puzzle, walker.par)) return climb(model, walker);
  const judges = rivalJudges(rivalry);
  const walked = judges && walkOften(judges, walker, model.graph.pressCount);
  if (walked) return walked;
  if (!judges?.exact) return guess(model, walker);
  return walker.puzzle.litOnly ? climb(model, walker) : undefined;
}

function walkOften(judges: RivalJudges, walker: Walker, size: number): number[] | undefined {
  const pace = both(walker.overall, paceFor(judges.exact ? MAX_WALK_STEPS : MAX_WALK_STEPS / 4));
  return inTime(() => {
    for (let walks = 0; ; walks++) {
      const cells = walker.walk(judges.newJudge(pace), walks >= FRESH_WALKS);
      if (cells) return cells;
      pace(200 + 16 * size);
    }
  });
}

/** Refuses a par past `ceiling`, but for lit-only, whose detours can take a board past it. */
function isWithin(ceiling: number, { litOnly }: Puzzle, par: number): boolean {
  if (par > ceiling && !litOnly) {
    fail('impossible', `No board has par ${par}: none takes more than ${ceiling} presses`);
  }
  return par <= ceiling;
}
