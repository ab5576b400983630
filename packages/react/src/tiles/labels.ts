import type { Placement, TilesHint } from '@lights/core/tiles';
import { boardLabels } from '../board/labels';
import { frameLabels } from '../frame/labels';

export const tilesBoardLabels = {
  ...boardLabels,
  board: 'Number tiles',
  /** Names a cell: `value` is 0 for an empty one. */
  cell: (position: string, value: number, red: boolean): string =>
    `${position}: ${value ? `${red ? 'red' : 'green'} ${value}` : 'empty'}`,
  /** Describes what a move does to its cell. */
  becomes: ({ value, locks, cleared }: Placement): string =>
    `becomes ${locks ? 'red' : 'green'} ${value}${cleared.length ? ' and clears a line' : ''}`,
};

export const tilesLabels = {
  ...frameLabels,
  ...tilesBoardLabels,
  score: 'Score',
  queue: 'Next',
  allowed: 'Numbers',
  goal: 'Make a line of one number. Add to green and it turns red.',
  /** Tells a screen reader of a move, and of the numbers to come. */
  placed: (becomes: string, score: number, queue: readonly number[]): string =>
    `It ${becomes}. Score ${score}. Next ${queue.join(', ')}.`,
  hinted: (position: string, reason: TilesHint['reason']): string =>
    `Play ${position}${reason === 'clears' ? ': it clears a line' : ''}.`,
  over: (score: number): string => `No move is left. Score ${score}.`,
};

export type TilesBoardLabels = Readonly<typeof tilesBoardLabels>;
export type TilesLabels = Readonly<typeof tilesLabels>;
