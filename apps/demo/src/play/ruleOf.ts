import { rules, type PatternName, type Puzzle } from '@lights/core';
import { equal } from '@lights/core/internal';
import { presetOf, VARIANTS } from './variants';

const REACH: Readonly<Record<PatternName, string>> = {
  plus: 'a light and the four beside it',
  x: 'a light and the four at its corners',
  square: 'a light and the eight round it',
  knight: 'a light and all that are a knight’s move away',
  lines: 'its whole row and column',
  hex: 'a light and the six round it',
};

const GOALS = {
  same: 'Make them all the same.',
  off: 'Turn them all off.',
  on: 'Turn them all on.',
};

function pressOf({ buttons, effects, pattern }: Puzzle): string {
  if (buttons) return 'Each button changes its own set of lights.';
  if (effects) {
    const isWiredAs = (name: 'merlin' | 'cube'): boolean =>
      equal(effects, rules.create({ preset: presetOf(name), seed: 0 }).effects);
    if (isWiredAs('merlin')) return 'Corners change a block, edges their side, the centre a plus.';
    if (isWiredAs('cube')) return VARIANTS.cube.rule;
    return 'Each press changes its own set of lights.';
  }
  const reach = typeof pattern === 'string' ? REACH[pattern] : 'a shape of lights round it';
  return `A press changes ${reach}.`;
}

/** The rule and the goal of any puzzle, in a player's words. */
export function ruleOf(puzzle: Puzzle): string {
  const { states, wrap, litOnly, goal } = puzzle;
  const stateCounts = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
    [...new Set([states].flat())].sort((a, b) => a - b).map(String),
  );
  return [
    pressOf(puzzle),
    wrap && 'The edges wrap.',
    states !== 2 && `A light goes through ${stateCounts} states.`,
    litOnly && 'Only a lit cell can be pressed.',
    typeof goal === 'string' ? GOALS[goal] : 'Match the goal’s picture.',
  ]
    .filter(Boolean)
    .join(' ');
}
