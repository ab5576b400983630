import { unlessTangled, type Spend } from './budget';
import { listCandidates } from './candidates';
import { createMeasure, type Measure } from './measures';
import { unknownAround } from './position';
import type { Survey } from './probabilities';
import { createSuppose, mapRegions } from './suppose';
import { weighTossUps } from './tossUps';

/** The position after a guess proves safe and finds `mines` among its unknown neighbours. */
export interface Sequel {
  readonly mines: number;
  readonly chance: number;
  readonly measures: readonly number[];
}

/** The guesses worth a look in a position, and what each may lead to. */
export interface Forecast {
  readonly chances: readonly number[];
  /** The safest first. */
  readonly candidates: readonly number[];
  /** The chance that a cell is safe, among the layouts that no toss-up would lose anyway. */
  safetyOf(cell: number): number;
  /** Each is counted only when it is asked for. */
  sequelsOf(cell: number): Iterable<Sequel>;
}

/** Numbers that are less likely than this, all together, are not worth a count. */
const NEGLIGIBLE = 0.004;

export function createForecast(survey: Survey, cols: number, spend: Spend): Forecast {
  const { chances } = survey;
  const regionOf = mapRegions(survey);
  const suppose = createSuppose(survey, regionOf, spend);
  const tossUps = unlessTangled(() => weighTossUps(survey, cols, suppose));
  const tossUpOf = (cell: number): number => tossUps?.get(cell) ?? 0;
  const safetyOf = (cell: number): number => (1 - chances[cell]) / (1 - tossUpOf(cell));
  let measure: Measure | undefined;

  function* sequelsOf(cell: number): Iterable<Sequel> {
    measure ??= createMeasure(survey);
    const guess = { cell, near: unknownAround(survey, cell), tossUp: tossUpOf(cell) };
    let unseen = 1;
    for (const mines of likeliestFirst(chances, guess.near)) {
      const outcome = suppose([cell], guess.near, mines);
      if (!outcome) continue;
      yield { mines, chance: outcome.chance, measures: measure(guess, mines, outcome) };
      unseen -= outcome.chance / (1 - chances[cell]);
      if (unseen < NEGLIGIBLE) return;
    }
  }

  return { chances, candidates: listCandidates(survey, regionOf, safetyOf), safetyOf, sequelsOf };
}

/** The numbers of mines that `cells` may hold, so ordered that a poor guess shows itself early. */
function likeliestFirst(chances: readonly number[], cells: readonly number[]): number[] {
  const expected = cells.reduce((sum, cell) => sum + chances[cell], 0) - 0.2;
  return [...cells.keys(), cells.length].sort(
    (a, b) => Math.abs(a - expected) - Math.abs(b - expected),
  );
}
