import { expect, it } from 'vitest';
import { create } from '..';
import { range } from '../../base/grid';
import { createRandom } from '../../base/random';
import { buildGraph } from '../solve/linear/graph';
import { equationsOf } from '../solve/linear/model';
import { ceilingOf, findRivalry } from './rivalry';
import { rivalJudges } from './rivals';

/** All that a deal learns from a rivalry: its ceiling, a judge's verdicts, and the steps counted. */
function verdictsOf(rivalry) {
  const random = createRandom(1);
  const size = rivalry.model.graph.pressCount;
  let steps = 0;
  const judge = rivalJudges(rivalry).newJudge((more) => (steps += more));
  const verdicts = range(4 * size).map(() => judge(random.below(size)));
  return { ceiling: ceilingOf(rivalry), verdicts, steps };
}

it.each([
  { preset: 'tricolor' },
  { preset: 'lines' },
  { rows: 4, cols: 4, states: 6 },
  { rows: 19, cols: 19 },
])('judges alike under another basis on %j', (options) => {
  const puzzle = create({ ...options, seed: 1 });
  const graph = buildGraph(puzzle);
  const rivalry = findRivalry(puzzle, graph, equationsOf(puzzle, graph, []), () => {});
  const [first, ...rest] = rivalry.generators;
  const mixed = rest.map((set) => set.map((count, cell) => (count + first[cell]) % puzzle.states));
  const other = { ...rivalry, generators: [...mixed.reverse(), first] };
  expect(verdictsOf(rivalry).verdicts).toContain(false);
  expect(verdictsOf(other)).toEqual(verdictsOf(rivalry));
});
