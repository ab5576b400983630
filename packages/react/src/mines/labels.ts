import { boardLabels } from '../board/labels';
import { frameLabels } from '../frame/labels';
import type { AdviceLabels } from './Advice';
import type { MinesCellState } from './faces';
import type { SettingsLabels } from './Settings';

export const minesBoardLabels = {
  ...boardLabels,
  board: 'Minesweeper',
  state: (state: MinesCellState): string =>
    state === 'wrong' ? 'wrong flag' : `${state || 'empty'}`,
  /** Names a cell: `percent` is its chance of a mine, where chances are shown. */
  cell: (position: string, state: string, percent?: string): string =>
    `${position}: ${state}${percent ? `, ${percent}% mine` : ''}`,
  /** Describes the safe cell to start from, when a board is played again. */
  start: 'safe start',
  /** Describes a number that proves a hint. */
  proof: 'proves the hint',
};

export const minesLabels = {
  ...frameLabels,
  ...minesBoardLabels,
  mines: 'Mines',
  time: 'Time',
  threeBV: '3BV',
  flagMode: 'Flag mode',
  chances: 'Chances',
  settings: (open: boolean): string => `[${open ? '−' : '+'}] Settings`,
  goal: 'Open every safe cell.',
  /** Tells a screen reader of a move. */
  played: (cell: string, opened: number): string =>
    opened > 1 ? `${cell}. ${opened} opened.` : `${cell}.`,
  /** `speed` is 3BV a second, and `efficiency` is 3BV a move, in percent. */
  won: (helped: boolean, speed: string, efficiency: number): string =>
    `You win${helped ? ', with help.' : `! ${speed} 3BV/s, ${efficiency}% efficiency.`}`,
  lost: 'You hit a mine.',
  dealFailed: 'No board without guesses was found: use fewer mines.',
};

export type MinesBoardLabels = Readonly<typeof minesBoardLabels>;
export type MinesLabels = Readonly<typeof minesLabels> & Partial<AdviceLabels & SettingsLabels>;
