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
  /** Names the board for screen readers. */
  board: 'Minesweeper',
  /** Says what a cell shows, for `cell`. */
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
  /** Names the counter of the mines that are left. */
  mines: 'Mines',
  /** Names the clock. */
  time: 'Time',
  /** Names the figure for the fewest clicks that clear the board. */
  threeBV: '3BV',
  /** The button that makes a tap flag a cell. */
  flagMode: 'Flag mode',
  /** The button that shows each cell's chance of a mine. */
  chances: 'Chances',
  /** The button that opens and closes the settings. */
  settings: phrase((open: boolean) => ({ open }), {
    by: 'open',
    true: '[−] Settings',
    other: '[+] Settings',
  }),
  /** Tells a new player what to do. */
  goal: 'Open every safe cell.',
  /** Tells a screen reader of a move. */
  played: phrase((cell: string, opened: number) => ({ cell, opened, spread: opened > 1 }), {
    by: 'spread',
    true: '{cell}. {opened} opened.',
    other: '{cell}.',
  }),
  /**
   * Tells of a win. `speed` is 3BV a second, or a dash for a win in no time. `efficiency` is 3BV a
   * move, in percent.
   */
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
  /** Tells of a loss. */
  lost: 'You hit a mine.',
  /**
   * Says after `lost` what went wrong. `percent` is the risk of the move that lost, and `lowest`
   * that of the safest cell.
   */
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
  /** Stands in place of `whyLost`, where a click on a number lost the game. */
  wrongFlag: phrase(
    (chord: string, flag: string) => ({ chord, flag }),
    'The chord at {chord} trusted a wrong flag at {flag}.',
  ),
  /** Stands in place of `won`, for a game that was already won when it was loaded. */
  cleared: 'This board is cleared.',
  /** The button that steps through a game that has ended. */
  review: 'Review',
  /** Says that the first click found no board without guesses. */
  dealFailed: 'No board without guesses was found: use fewer mines.',
  /** Tells of a hint. `percent` is the cell's chance of a mine. */
  hinted: phrase(
    (position: string, { reason, move }: MinesHint, percent: number) => ({
      position,
      reason,
      percent,
      flagged: move.type === 'flag',
    }),
    { by: 'flagged', true: hints(' Take its flag off first.'), other: hints('') },
  ),
  /** Says that the chances could not be counted in time. */
  tangled: 'This is too tangled to count the chances in time.',
  /** Names a level in the settings. */
  level: phrase((level: Level) => ({ level }), {
    by: 'level',
    easy: 'Easy',
    medium: 'Medium',
    hard: 'Hard',
    beginner: 'Beginner',
    intermediate: 'Intermediate',
    other: 'Expert',
  }),
  /** Names the field for a custom width. */
  cols: 'Columns',
  /** Names the field for a custom height. */
  rows: 'Rows',
  /** Names the field for a custom number of mines. */
  mineCount: 'Mines',
  /** The button that deals the custom size. */
  custom: 'Start custom game',
  /** Says that a field of the custom size is out of range. */
  outOfRange: phrase(
    (field: string, least: number, most: number) => ({ field, least, most }),
    '{field} must be a whole number from {least} to {most}.',
  ),
  /** The checkbox for boards that need no guess. */
  noGuess: 'No guessing needed',
  /** The checkbox for a first click that opens an area. */
  opening: 'The first click opens an area',
  /** The paragraphs in the settings that tell how to play. */
  instructions: [
    'A number counts the mines around it. Open every other cell to win.',
    'To flag a mine, right-click it, hold a finger on it, or use flag mode, where holding opens a cell. Click a number that has all its flags to open the rest around it.',
    'Keys: arrows move, Enter or Space opens, F flags, F2 starts a new game.',
  ],
};

export type MinesLabelSet = typeof minesLabels;
