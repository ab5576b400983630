import type { Status } from '@lights/core';
import { phrase } from '../labels/phrase';

export const dailyLabels = {
  dailyTitle: 'Daily puzzle',
  streak: 'Streak',
  /** Stands before the time that is left. */
  nextIn: 'Next in',
  playToday: 'Today’s puzzle',
  dayIsOver: 'This day is over. A new puzzle is out.',
  copyResult: 'Copy my result',
  copied: 'Copied',
  /** These make up the text to share. */
  sharedOutcome: phrase((status: Status) => ({ status }), {
    by: 'status',
    won: 'Solved',
    lost: 'Lost',
    other: 'Finished',
  }),
  sharedMoves: phrase((moves: number) => ({ moves }), 'Moves: {moves}'),
  sharedScore: phrase((score: number) => ({ score }), 'Score: {score}'),
  sharedTime: phrase((time: string) => ({ time }), 'Time: {time}'),
  sharedHelp: 'With help',
  sharedStreak: phrase((days: number) => ({ days }), 'Streak: {days}'),
};

export type DailyLabelSet = typeof dailyLabels;
