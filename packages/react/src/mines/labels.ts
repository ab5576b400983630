import type { Level, MinesHint, MoveReview } from '@lights/core/mines';
import { decimal, type Choice } from '../labels/message';
import { phrase } from '../labels/phrase';
import { toFinePercent, type MinesCellState } from './faces';

const hints = (more: string): Choice => ({
  by: 'reason',
  start: `Start at {position}.${more}`,
  numbers: `The marked numbers prove {position} safe.${more}`,
  count: `The marked numbers and the count of mines prove {position} safe.${more}`,
  guess: `A guess is needed. The best is {position}, with a {percent}% risk.${more}`,
  other: `This is too tangled to count in time. Try {position}.${more}`,
});

type Risks = Pick<MoveReview, 'verdict'> & { percent: number; lowest: number; wasSafest: boolean };

export function risksOf({ verdict, risk, lowestRisk }: MoveReview): Risks {
  const percent = toFinePercent(risk ?? 0);
  const lowest = toFinePercent(lowestRisk ?? 0);
  return { verdict, percent, lowest, wasSafest: percent === lowest };
}

export const minesLabels = {
  board: 'Minesweeper',
  state: phrase((state: MinesCellState) => ({ state }), {
    by: 'state',
    0: 'empty',
    hidden: 'hidden',
    flagged: 'flagged',
    mine: 'mine',
    exploded: 'exploded',
    wrong: 'wrong flag',
    other: '{state}',
  }),
  /** Names a cell: `percent` is its chance of a mine, where chances are shown. */
  cell: phrase(
    (position: string, state: string, percent?: string) => ({
      position,
      state,
      percent,
      hasChance: !!percent,
    }),
    { by: 'hasChance', true: '{position}: {state}, {percent}% mine', other: '{position}: {state}' },
  ),
  /** Describes the safe cell to start from, when a board is played again. */
  start: 'safe start',
  /** Describes a number that proves a hint. */
  proof: 'proves the hint',
  mines: 'Mines',
  time: 'Time',
  threeBV: '3BV',
  flagMode: 'Flag mode',
  chances: 'Chances',
  settings: phrase((open: boolean) => ({ open }), {
    by: 'open',
    true: '[−] Settings',
    other: '[+] Settings',
  }),
  goal: 'Open every safe cell.',
  /** Tells a screen reader of a move. */
  played: phrase((cell: string, opened: number) => ({ cell, opened, spread: opened > 1 }), {
    by: 'spread',
    true: '{cell}. {opened} opened.',
    other: '{cell}.',
  }),
  /** `speed` is 3BV a second, or a dash for a win in no time. `efficiency` is 3BV a move, in percent. */
  won: phrase(
    (helped: boolean, speed: string, efficiency: number) => ({
      helped,
      speed: decimal(Number(speed), 2),
      timed: Number.isFinite(Number(speed)),
      efficiency,
    }),
    {
      by: 'helped',
      true: 'You win, with help.',
      other: {
        by: 'timed',
        true: 'You win! {speed} 3BV/s, {efficiency}% efficiency.',
        other: 'You win!',
      },
    },
  ),
  lost: 'You hit a mine.',
  /** Follows `lost`. `percent` is the risk of the move that lost, and `lowest` that of the safest cell. */
  whyLost: phrase(risksOf, {
    by: 'verdict',
    forced: {
      by: 'wasSafest',
      true: 'It was a forced guess, with a {percent}% risk.',
      other: 'It was a guess with a {percent}% risk, where a safer cell had {lowest}%.',
    },
    needless: 'It was a guess with a {percent}% risk, where a safe cell existed.',
    other: 'The numbers showed that it was there.',
  }),
  /** Follows `lost` in place of `whyLost`, where a click on a number lost the game. */
  wrongFlag: phrase(
    (chord: string, flag: string) => ({ chord, flag }),
    'The chord at {chord} trusted a wrong flag at {flag}.',
  ),
  /** In place of `won`, for a game that opened so. */
  cleared: 'This board is cleared.',
  /** The button that steps through a game that has ended. */
  review: 'Review',
  dealFailed: 'No board without guesses was found: use fewer mines.',
  /** `percent` is the cell's chance of a mine. */
  hinted: phrase(
    (position: string, { reason, move }: MinesHint, percent: number) => ({
      position,
      reason,
      percent,
      flagged: move.type === 'flag',
    }),
    { by: 'flagged', true: hints(' Take its flag off first.'), other: hints('') },
  ),
  tangled: 'This is too tangled to count the chances in time.',
  level: phrase((level: Level) => ({ level }), {
    by: 'level',
    easy: 'Easy',
    medium: 'Medium',
    hard: 'Hard',
    beginner: 'Beginner',
    intermediate: 'Intermediate',
    other: 'Expert',
  }),
  cols: 'Columns',
  rows: 'Rows',
  mineCount: 'Mines',
  custom: 'Start custom game',
  outOfRange: phrase(
    (field: string, least: number, most: number) => ({ field, least, most }),
    '{field} must be a whole number from {least} to {most}.',
  ),
  noGuess: 'No guessing needed',
  opening: 'The first click opens an area',
  instructions: [
    'A number counts the mines around it. Open every other cell to win.',
    'To flag a mine, right-click it, hold a finger on it, or use flag mode, where holding opens a cell. Click a number that has all its flags to open the rest around it.',
    'Keys: arrows move, Enter or Space opens, F flags, F2 starts a new game.',
  ],
};

export type MinesLabelSet = typeof minesLabels;
