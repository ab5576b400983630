import type { Placement, TilesHint } from '@lights/core/tiles';
import type { Choice } from '../labels/message';
import { phrase } from '../labels/phrase';

const becoming = (more: string): Choice => ({
  by: 'locks',
  true: `becomes red {value}${more}`,
  other: `becomes green {value}${more}`,
});

export const tilesLabels = {
  /** Names the board for screen readers. */
  board: 'Number tiles',
  /** Names a cell: `value` is 0 for an empty one. */
  cell: phrase((position: string, value: number, red: boolean) => ({ position, value, red }), {
    by: 'value',
    0: '{position}: empty',
    other: { by: 'red', true: '{position}: red {value}', other: '{position}: green {value}' },
  }),
  /** Describes what a move does to its cell. */
  becomes: phrase(
    ({ value, locks, cleared }: Placement) => ({ value, locks, clears: cleared.length > 0 }),
    {
      by: 'clears',
      true: becoming(' and clears a line'),
      other: becoming(''),
    },
  ),
  /** Names the player's score. */
  score: 'Score',
  /** Names the next three numbers. */
  queue: 'Next',
  /** Names the range of the numbers that can be drawn. */
  allowed: 'Numbers',
  /** Tells a new player what to do. */
  goal: 'Make a line of one number. Add to green and it turns red.',
  /** Tells a screen reader of a move, and of the numbers to come. */
  placed: phrase(
    (becomes: string, score: number, queue: readonly number[]) => ({
      becomes,
      score,
      queue,
    }),
    'It {becomes}. Score {score}. Next {queue}.',
  ),
  /** Tells of a hint. */
  hinted: phrase((position: string, reason: TilesHint['reason']) => ({ position, reason }), {
    by: 'reason',
    clears: 'Play {position}: it clears a line.',
    other: 'Play {position}.',
  }),
  /** Tells of the end of the game. */
  over: phrase((score: number) => ({ score }), 'No move is left. Score {score}.'),
};

export type TilesLabelSet = typeof tilesLabels;
