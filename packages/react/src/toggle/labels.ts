import type { GoalName } from '@lights/core';
import { boardLabels } from '../board/labels';
import { frameLabels } from '../frame/labels';
import type { AdviceLabels } from './advice';
import type { AppearanceLabels } from './Appearance';

export const presses = (count: number): string => `${count} ${count === 1 ? 'press' : 'presses'}`;

export const toggleBoardLabels = {
  ...boardLabels,
  board: 'Lights',
  state: (state: number, states: number): string =>
    states > 2 ? `state ${state}` : state ? 'on' : 'off',
  /** Names a cell: `wanted` is its state in a picture goal. */
  cell: (position: string, state: string, wanted?: string): string =>
    `${position}: ${state}${wanted ? `, goal ${wanted}` : ''}`,
  /** Describes a marked cell. */
  toPress: presses,
};

export const toggleLabels = {
  ...frameLabels,
  ...toggleBoardLabels,
  moves: 'Moves',
  par: 'Par',
  solution: 'Solution',
  appearance: 'Colours',
  goal: (goal: GoalName | 'picture', litOnly: boolean): string =>
    ({
      same: 'Make all the lights the same.',
      off: 'Turn all the lights off.',
      on: 'Turn all the lights on.',
      picture: 'Match each light to the mark in its corner.',
    })[goal] + (litOnly ? ' Only lit ones can be pressed.' : ''),
  pressed: (cell: string, changed: number): string => `Pressed ${cell}. ${changed} changed.`,
  won: (moves: number, atPar: boolean, helped: boolean): string =>
    `You win! Solved in ${presses(moves)}${helped ? ', with help.' : atPar ? ': perfect.' : '.'}`,
};

export type ToggleBoardLabels = Readonly<typeof toggleBoardLabels>;
export type ToggleLabels = Readonly<typeof toggleLabels> & Partial<AdviceLabels & AppearanceLabels>;
