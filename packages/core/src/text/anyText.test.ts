import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { range } from '../base/grid';
import { isLightsError } from '../base/errors';
import { chainSample, minesSample, outcomes, toggleSample } from './testing/print';

const RUNS = 600;

test.each([
  ['toggle', toggleSample],
  ['Minesweeper', minesSample],
  ['Big Chain', chainSample],
])(
  'a %s board in any dress gives that board or a question, never another',
  (_, sampleOf) => {
    let [unasked, settled] = [0, 0];
    for (const sample of range(RUNS).map(sampleOf)) {
      let board;
      try {
        board = sample.read(sample.text, {});
      } catch (error) {
        if (!isLightsError(error)) throw error;
        expect(error.question?.doubt ?? '', sample.text).not.toContain('option');
        settled += Number(
          [...outcomes(sample)].some((one) => isDeepStrictEqual(one, sample.meant)),
        );
        continue;
      }
      expect(board, sample.text).toEqual(sample.meant);
      unasked++;
    }
    // To ask every time would pass too, and so would questions that have no right reply.
    expect(unasked / RUNS).toBeGreaterThan(1 / 3);
    expect((unasked + settled) / RUNS).toBeGreaterThan(0.99);
  },
  60_000,
);
