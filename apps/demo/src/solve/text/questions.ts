import { decode, type DecodeOptions, type Puzzle } from '@lights/core';
import { range } from '@lights/core/internal';
import { nameOfSign, readGrid, type GridReader, type Reading } from '../../ui/text/questions';

const GOALS = { off: 'all off', on: 'all lit', same: 'all the same' };

const LAMPS: GridReader<Puzzle, DecodeOptions> = {
  decode,
  explain(signs, { states, goal }) {
    const entries = Object.entries(signs);
    const signOf = (meaning: unknown): string | undefined =>
      entries.find(([, is]) => is === meaning)?.[0];
    const [off, lit, hole] = [0, 1, 'hole'].map(signOf);
    const taken: string[] = [];
    if (states === 2 && lit !== undefined) taken.push(`${nameOfSign(lit)} is lit.`);
    else if (off !== undefined) taken.push(`${nameOfSign(off)} is off.`);
    if (hole !== undefined) taken.push(`${nameOfSign(hole)} is a gap.`);
    if (typeof goal === 'string') taken.push(`The goal is ${GOALS[goal]}.`);
    const flipped = entries.map(([sign, is]) => [sign, is === 'hole' ? is : 1 - Number(is)]);
    return { taken, swapped: states === 2 ? { signs: Object.fromEntries(flipped) } : undefined };
  },
};

/** A puzzle, or the next thing to ask about it. Throws for a text that no reply can mend. */
export function readText(
  text: string,
  settled: DecodeOptions = {},
): Reading<Puzzle, DecodeOptions> {
  const reading = readGrid(LAMPS, text, settled);
  if (!('board' in reading) || !reading.signs || settled.signs) return reading;

  // The library counts states from 0, and people often from 1.
  const { signs } = reading;
  const numbers = Object.keys(signs).filter((sign) => signs[sign] !== 'hole');
  const highest = Math.max(...numbers.map(Number));
  if (!(highest > 1) || numbers.some((sign) => signs[sign] === 0)) return reading;
  const countFrom = (lowest: number): DecodeOptions => {
    const states = range(highest + 1 - lowest).map((state) => [`${state + lowest}`, state]);
    return { ...settled, signs: { ...signs, ...Object.fromEntries(states) } };
  };
  return {
    ask: 'The board holds no 0. Which numbers can a cell show?',
    replies: [1, 0].map((lowest) => [`${lowest} to ${highest}`, countFrom(lowest)]),
  };
}
