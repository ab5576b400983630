import type { Placement, TilesHint } from '@lights/core/tiles';
import { boardLabels } from '../board/labels';
import { frameLabels } from '../frame/labels';

export const tilesBoardLabels = {
  ...boardLabels,
  board: 'Number tiles',
  /** Names a cell: `value` is 0 for an empty one. */
  cell: (position: string, value: number, red: boolean): string =>
    `${position}: ${value ? `${red ? 'red' : 'green'} ${value}` : 'empty'}`,
  /** Describes what playing a cell would do. */
  becomes: ({ value, locks, cleared }: Placement): string =>
    `becomes ${locks ? 'red' : 'green'} ${value}${cleared.length ? ' and clears a line' : ''}`,
};

export const tilesLabels = {
  ...frameLabels,
  ...tilesBoardLabels,
  score: 'Score',
  queue: 'Next',
  allowed: 'Numbers',
  goal: 'Fill a line with one value. A green tile can be added to once.',
  /** Tells a screen reader of a move, and of the numbers to come. */
  placed: ({ value, locks, cleared, points }: Placement, queue: readonly number[]): string =>
    `${cleared.length ? 'Line cleared' : `${locks ? 'Red' : 'Green'} ${value}`}, plus ${points}. Next: ${queue.join(', ')}.`,
  hinted: (position: string, reason: TilesHint['reason']): string =>
    `Play ${position}: ${
      {
        clears: 'it clears a line',
        'sets-up': 'a line can then clear with the numbers in view',
        builds: 'it leaves the best board found',
      }[reason]
    }.`,
  over: (score: number): string => `Game over: no move is left. You scored ${score}.`,
};

export type TilesBoardLabels = Readonly<typeof tilesBoardLabels>;
export type TilesLabels = Readonly<typeof tilesLabels>;
